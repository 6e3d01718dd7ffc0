package dev.parlour.cli.screen.shootout;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Choices;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.dialogue.ShootoutText;
import dev.parlour.cli.screen.Controls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.shootout.Broadcast.Moment;
import dev.parlour.cli.words.Wording;
import dev.parlour.games.shootout.Choice;
import dev.parlour.games.shootout.ShootoutMove;
import dev.parlour.games.shootout.ShootoutView;
import dev.parlour.games.shootout.ShootoutView.Phase;
import dev.parlour.protocol.Result;
import java.util.List;

/** A match: the team sheet, then the broadcast with a question between its phases, and at last the summary. */
final class ShootoutScreen implements GameScreen {
    private static final int WIDEST = 104;
    private static final int TALLEST = 28;
    private static final int QUESTION_ROWS = 3;
    private static final int BAR_COLUMNS = 40;

    private final Controls controls;
    private final TeamPicker picker;
    private final Broadcast broadcast;
    private Choices choices = new Choices();
    private boolean picking;

    ShootoutScreen(Controls controls, TeamPicker.Draft draft) {
        this.controls = controls;
        picker = new TeamPicker(controls, draft);
        broadcast = new Broadcast(controls::now);
    }

    @Override
    public void hear(Scene scene) {
        ShootoutView view = view(scene);
        picking = scene.mayMove() && view.phase() == Phase.TEAMS;
        Integer seat = scene.room().seat();
        if (seat != null) {
            picker.remember(view.teams().get(seat));
        }
        broadcast.hear(scene.update(), view);
    }

    @Override
    public void draw(Scene scene, Canvas canvas) {
        if (picking) {
            picker.draw(canvas);
            return;
        }
        ShootoutView view = view(scene);
        Moment moment = broadcast.moment().orElse(null);
        Story story = Story.of(broadcast.told(), moment);
        Stadium stadium = new Stadium(Side.both(scene, view), story);
        Result result = scene.update().result();
        if (moment == null && result != null) {
            Canvas page = canvas.middle(78, 17);
            stadium.drawScore(page, ShootoutText.ending(result));
            int rows = Math.max(2, story.plays().size()) + 3;
            stadium.drawSummary(page.region(0, 3, page.width(), rows));
            stadium.drawCommentary(page.region(1, rows + 4, page.width() - 2, 4));
            return;
        }
        Canvas page = canvas.middle(WIDEST, TALLEST);
        int fieldRows = page.height() < TALLEST ? 9 : 15;
        int question = page.height() - QUESTION_ROWS;
        stadium.drawScore(page, ShootoutText.round(story.round()));
        Canvas field = page.region(0, 2, page.width(), fieldRows);
        if (moment != null && moment.beat() instanceof Broadcast.Cheer cheer) {
            stadium.drawCheer(field, cheer);
        } else {
            stadium.drawField(field);
        }
        int top = fieldRows + (page.height() > 19 ? 3 : 2);
        stadium.drawCommentary(page.region(1, top, page.width() - 2, question - top - 1));
        Canvas foot = page.region(0, question, page.width(), QUESTION_ROWS);
        if (moment == null) {
            drawQuestion(foot, view);
        } else if (moment.beat() instanceof Broadcast.Pause pause) {
            int done = (int) Math.round(moment.progress() * BAR_COLUMNS);
            foot.centre(0, pause.caption() + "…", Ink.BOLD);
            foot.centre(1, "█".repeat(done) + "░".repeat(BAR_COLUMNS - done), Ink.GOOD);
        }
    }

    private void drawQuestion(Canvas canvas, ShootoutView view) {
        List<Choices.Item> items = items(view);
        Choice pending = view.pending();
        // A replay's views are all made after the match, and have no question.
        String prompt = view.phase() == Phase.OVER ? "" : view.prompt();
        canvas.centre(0, Text.clip(prompt, canvas.width()), items.isEmpty() ? Ink.PLAIN : Ink.BOLD);
        canvas.centre(1, pending == null ? "" : "Your choice: " + ShootoutText.choice(pending) + ".", Ink.FAINT);
        choices.draw(canvas.region(0, 1, canvas.width(), 2).middle(Choices.width(items) + 1, 2), items);
    }

    private List<Choices.Item> items(ShootoutView view) {
        return view.choices().stream()
                .map(choice -> new Choices.Item(Wording.label(ShootoutText.choice(choice)), () -> {
                    choices = new Choices();
                    controls.move(new ShootoutMove.Choose(choice.word()));
                }))
                .toList();
    }

    @Override
    public void press(Key key, Scene scene) {
        if (picking) {
            picker.press(key, view(scene).teams().get(scene.isMine(0) ? 1 : 0));
        } else if (!broadcast.skip()) {
            choices.press(key, items(view(scene)));
        }
    }

    @Override
    public String hints(Scene scene) {
        if (picking) {
            return picker.hints();
        }
        return telling() ? "Any key: skip" : scene.mayMove() ? Choices.HINTS : "";
    }

    @Override
    public String help() {
        return """
                Type your team's name, then pick a legend for each position with ← and →, and Enter. ↑ goes back.

                In the match, choose with the arrows and Enter, or with 1 or 2. Both sides choose at once, in secret. \
                %s

                The pitch shows each footballer's number, and ● is the ball. A player's own side is on the left. \
                Any key skips the commentary, and does nothing else.""".formatted(ShootoutText.COUNTERS);
    }

    @Override
    public boolean typing() {
        return picking && picker.typing();
    }

    @Override
    public boolean telling() {
        return broadcast.moment().isPresent();
    }

    private static ShootoutView view(Scene scene) {
        return scene.update().view().as(ShootoutView.class);
    }
}
