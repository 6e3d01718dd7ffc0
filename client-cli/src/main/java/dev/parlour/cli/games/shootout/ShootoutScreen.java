package dev.parlour.cli.games.shootout;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.games.shootout.CommentaryPlayback.Playing;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.shootout.Choice;
import dev.parlour.games.shootout.ShootoutMove;
import dev.parlour.games.shootout.ShootoutView;
import dev.parlour.games.shootout.ShootoutView.Phase;
import dev.parlour.protocol.Result;
import java.util.List;

/** Shows the team form, then the match with a question between its phases, and finally the summary. */
final class ShootoutScreen implements GameScreen {
    private static final int WIDEST = 104;
    private static final int TALLEST = 28;
    private static final int QUESTION_ROWS = 3;
    private static final int BAR_COLUMNS = 40;

    private final GameControls controls;
    private final TeamPicker picker;
    private final CommentaryPlayback playback;
    private ChoiceList choices = new ChoiceList();
    private boolean picking;

    ShootoutScreen(GameControls controls, TeamPicker.Draft draft) {
        this.controls = controls;
        picker = new TeamPicker(controls, draft);
        playback = new CommentaryPlayback(controls::now);
    }

    @Override
    public void update(RoomView roomView) {
        ShootoutView view = roomView.view(ShootoutView.class);
        picking = roomView.mayMove() && view.phase() == Phase.TEAMS;
        Integer seat = roomView.room().seat();
        if (seat != null) {
            picker.remember(view.teams().get(seat));
        }
        playback.update(roomView.update(), view);
    }

    @Override
    public void draw(RoomView roomView, Canvas canvas) {
        if (picking) {
            picker.draw(canvas);
            return;
        }
        ShootoutView view = roomView.view(ShootoutView.class);
        Playing playing = playback.playing().orElse(null);
        RevealedMatch revealed = RevealedMatch.of(playback.revealed(), playing);
        MatchPicture picture = new MatchPicture(ShownTeam.both(roomView, view), revealed);
        Result result = roomView.update().result();
        if (playing == null && result != null) {
            Canvas page = canvas.middle(78, 17);
            picture.drawScore(page, ShootoutText.ending(result));
            int rows = Math.max(2, revealed.plays().size()) + 3;
            picture.drawSummary(page.region(0, 3, page.width(), rows));
            picture.drawCommentary(page.region(1, rows + 4, page.width() - 2, 4));
            return;
        }
        Canvas page = canvas.middle(WIDEST, TALLEST);
        int fieldRows = page.height() < TALLEST ? 9 : 15;
        int question = page.height() - QUESTION_ROWS;
        picture.drawScore(page, ShootoutText.round(revealed.round()));
        Canvas field = page.region(0, 2, page.width(), fieldRows);
        if (playing != null && playing.stage() instanceof CommentaryPlayback.Banner banner) {
            picture.drawBanner(field, banner);
        } else {
            picture.drawField(field);
        }
        int top = fieldRows + (page.height() > 19 ? 3 : 2);
        picture.drawCommentary(page.region(1, top, page.width() - 2, question - top - 1));
        Canvas foot = page.region(0, question, page.width(), QUESTION_ROWS);
        if (playing == null) {
            if (!roomView.past()) {
                drawQuestion(foot, view);
            }
            return;
        }
        canvas.clickable(playback);
        if (playing.stage() instanceof CommentaryPlayback.Pause pause) {
            int done = (int) Math.round(playing.progress() * BAR_COLUMNS);
            foot.centre(0, pause.caption() + "…", TextStyle.BOLD);
            foot.centre(1, "█".repeat(done) + "░".repeat(BAR_COLUMNS - done), TextStyle.GOOD);
        }
    }

    private void drawQuestion(Canvas canvas, ShootoutView view) {
        List<ChoiceList.Item> items = items(view);
        Choice pending = view.pending();
        // A replay's views are all made after the match, and have no question.
        String prompt = view.phase() == Phase.OVER ? "" : view.prompt();
        canvas.centre(0, TextWidth.clip(prompt, canvas.width()), items.isEmpty() ? TextStyle.PLAIN : TextStyle.BOLD);
        canvas.centre(1, pending == null ? "" : "Your choice: " + ShootoutText.choice(pending) + ".", TextStyle.FAINT);
        choices.draw(canvas.region(0, 1, canvas.width(), 2).middle(ChoiceList.width(items) + 1, 2), items);
    }

    private List<ChoiceList.Item> items(ShootoutView view) {
        return view.choices().stream()
                .map(choice -> new ChoiceList.Item(RoomText.label(ShootoutText.choice(choice)), () -> {
                    choices = new ChoiceList();
                    controls.move(new ShootoutMove.Choose(choice.word()));
                }))
                .toList();
    }

    @Override
    public void press(Key key, RoomView roomView) {
        if (picking) {
            picker.press(key, roomView.view(ShootoutView.class).teams().get(1 - roomView.nearSeat()));
        } else if (!playback.skip()) {
            choices.press(key, items(roomView.view(ShootoutView.class)));
        }
    }

    @Override
    public String hints(RoomView roomView) {
        if (picking) {
            return picker.hints();
        }
        return isAnimating() ? "Any key: skip" : roomView.mayMove() ? ChoiceList.HINTS : "";
    }

    @Override
    public String help() {
        return """
                Type your team's name, then pick a legend for each position with ← and →, and Enter. ↑ goes back.

                In the match, choose with the arrows and Enter, or with 1 or 2. Both sides choose at once, in secret. \
                %s

                The pitch shows each footballer's number, and ● is the ball. A player's own side is on the left. \
                Any key or a click skips the commentary, and does nothing else.""".formatted(ShootoutText.COUNTERS);
    }

    @Override
    public boolean isTyping() {
        return picking && picker.isTyping();
    }

    @Override
    public boolean isAnimating() {
        return playback.playing().isPresent();
    }
}
