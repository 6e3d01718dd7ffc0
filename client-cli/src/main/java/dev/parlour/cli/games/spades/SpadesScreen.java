package dev.parlour.cli.games.spades;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.spades.SpadesEvent;
import dev.parlour.games.spades.SpadesMove;
import dev.parlour.games.spades.SpadesView;
import dev.parlour.games.spades.SpadesView.Phase;
import dev.parlour.games.spades.SpadesView.Trick;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Shows the table or the score sheet, then two lines of text, and the player's cards at the bottom. */
final class SpadesScreen implements GameScreen {
    private static final int COLUMNS = 80;
    private static final int ROWS = 19;
    private static final int HAND_ROWS = CardPicture.HEIGHT + 1;
    private static final long HURRY_MILLIS = 10_000;

    private final GameControls controls;
    private final TablePlayback playback;
    private final HandPicker picker = new HandPicker();
    private boolean sheetOpen;
    private int scrolled;
    private boolean couldMove;

    SpadesScreen(GameControls controls) {
        this.controls = controls;
        playback = new TablePlayback(controls::now);
    }

    @Override
    public void update(RoomView roomView) {
        SpadesRoomView table = SpadesRoomView.of(roomView);
        playback.add(table);
        // Whatever happens on the player's turn ends it, even if they take the trick and lead again.
        if (couldMove && (!roomView.mayMove() || !table.events().isEmpty())) {
            picker.reset();
        }
        couldMove = roomView.mayMove();
    }

    @Override
    public void draw(RoomView roomView, Canvas canvas) {
        Canvas page = canvas.middle(COLUMNS, ROWS);
        TablePlayback.Scene scene = playback.current();
        SpadesRoomView table = scene.table();
        boolean behind = playback.isBehind();
        if (scene.sheet() && !behind) {
            int rows = Math.min(ROWS, table.view().sheet().size() + 8);
            scrolled = SpadesScores.drawSheet(page.middle(COLUMNS, rows), table, scrolled);
            return;
        }
        if (scene.sheet() || sheetOpen) {
            scrolled = SpadesScores.drawSheet(page.region(0, 0, COLUMNS, TablePicture.HEIGHT), table, scrolled);
        } else {
            new TablePicture(table, behind ? List.of() : roomView.update().toMove())
                    .draw(page.region(0, 0, TablePicture.WIDTH, TablePicture.HEIGHT));
            SpadesScores.drawPanel(page.region(TablePicture.WIDTH + 1, 0, COLUMNS, TablePicture.HEIGHT), table);
        }
        boolean myTurn = roomView.mayMove() && !behind;
        Canvas text = page.region(0, TablePicture.HEIGHT, COLUMNS, 3);
        if (scene.sheet()) {
            text.centre(1, "Hand " + table.view().handNumber() + " is dealt.", TextStyle.PLAIN);
        } else if (myTurn) {
            drawQuestion(text, table);
        } else {
            centre(text, 0, news(table), TextStyle.PLAIN);
            centre(text, 1, behind ? "" : waiting(table, roomView), TextStyle.FAINT);
        }
        picker.drawHand(page.region(0, ROWS - HAND_ROWS, COLUMNS, HAND_ROWS), table, myTurn && !table.isBidding());
        if (behind) {
            canvas.clickable(playback);
        }
    }

    private void drawQuestion(Canvas text, SpadesRoomView table) {
        SpadesView view = table.view();
        Long left = controls.timerIn();
        TextStyle style = (left != null && left < HURRY_MILLIS ? TextStyle.BAD : TextStyle.GOOD).bold();
        if (table.isBidding()) {
            centre(text, 0, "How many tricks will you take?" + entry() + countdown(), style);
            picker.drawBids(text.region(0, 1, COLUMNS, 1));
            centre(
                    text,
                    2,
                    picker.bid().equals(Optional.of(0)) ? SpadesText.TEXT.nil() : advice(table),
                    TextStyle.FAINT);
            return;
        }
        String question = picker.card(view)
                .map(card -> (view.trick().isEmpty() ? "Lead" : "Play") + " the " + SpadesText.name(card) + "?")
                .orElse("Which card?");
        centre(text, 0, news(table), TextStyle.PLAIN);
        centre(text, 1, question + entry() + countdown(), style);
    }

    private String advice(SpadesRoomView table) {
        int partner = Objects.requireNonNullElse(table.view().bids().get(table.seatAt(2)), 0);
        return partner == 0
                ? "Nil is a bid to take none, for 100 points."
                : picker.bid()
                        .map(bid -> "With your partner's " + partner + ", your side must take " + (partner + bid) + ".")
                        .orElse("");
    }

    /** Tells the latest bid or card, or who took the trick that is on the table. */
    private static String news(SpadesRoomView table) {
        Trick finished = table.finishedTrick();
        List<String> sentences = table.events().stream()
                .filter(event -> finished == null ? !table.isFresh() : !(event instanceof SpadesEvent.TrickWon))
                .map(table::describe)
                .filter(sentence -> !sentence.isEmpty())
                .toList();
        String move = String.join(" ", sentences);
        if (finished == null) {
            return move;
        }
        String won = table.describe(new SpadesEvent.TrickWon(finished.winner()));
        return TextWidth.width(move + won) < COLUMNS ? (move + " " + won).strip() : won;
    }

    private String waiting(SpadesRoomView table, RoomView roomView) {
        return roomView.update().toMove().stream()
                .findFirst()
                .map(seat -> table.name(seat) + (table.isBidding() ? " to bid" : " to play") + countdown() + entry())
                .orElse("");
    }

    private String entry() {
        return picker.typed().isEmpty() ? "" : "  › " + picker.typed();
    }

    private String countdown() {
        Long left = controls.timerIn();
        return left == null ? "" : "  (" + RoomText.time(left) + ")";
    }

    private static void centre(Canvas canvas, int y, String text, TextStyle style) {
        canvas.centre(y, TextWidth.clip(text, canvas.width()), style);
    }

    @Override
    public void press(Key key, RoomView roomView) {
        SpadesView view = roomView.view(SpadesView.class);
        if (playback.isBehind()) {
            playback.skip();
            // Enter must not play a card on a table that the player has not seen.
            if (!(key instanceof Key.Typed)) {
                return;
            }
        }
        if (key instanceof Key.Arrow arrow && arrow.dy != 0 && (sheetOpen || view.phase() == Phase.OVER)) {
            scrolled -= arrow.dy;
        } else if (key instanceof Key.Scroll scroll) {
            scrolled -= scroll.dy();
        } else if (key.is('p') && picker.typed().isEmpty()) {
            sheetOpen = !sheetOpen;
            scrolled = 0;
        } else if (sheetOpen && key == Key.Named.ENTER) {
            sheetOpen = false;
        } else if (roomView.isPlaying()) {
            sheetOpen = false;
            choose(key, roomView, view);
        }
    }

    /** A choice may be typed ahead of the turn, but only Enter or a click on the turn makes it. */
    private void choose(Key key, RoomView roomView, SpadesView view) {
        SpadesMove clicked = key instanceof Key.Click click && click.target() instanceof SpadesMove move ? move : null;
        if (key != Key.Named.ENTER && clicked == null) {
            if (roomView.mayMove() || !(key instanceof Key.Arrow)) {
                picker.press(key, view);
            }
        } else if (roomView.mayMove()) {
            controls.submit(clicked == null ? picker.take(view) : picker.take(clicked, view));
        } else {
            controls.say("It is not your turn.");
        }
    }

    @Override
    public String hints(RoomView roomView) {
        if (playback.isBehind()) {
            return "Enter: skip";
        } else if (roomView.update().result() != null) {
            return "";
        } else if (sheetOpen) {
            return "↑↓: scroll · P: table";
        }
        return roomView.mayMove() ? "←→ or type, then Enter · P: points" : "P: points";
    }

    @Override
    public String help() {
        return """
                You sit at the bottom and your partner opposite, and play goes clockwise. ▸ marks whose turn it is.

                Choose a bid with ← and →, or type a number or nil, and press Enter. %s

                The cards that you may play are raised. Choose one with ← and →, or type it (as, 10d, td), and press \
                Enter. A double border marks your choice, and on the table the card that took the trick.

                A click makes a bid or plays a card at once. P shows the score sheet. %s

                If the time for your turn runs out, a safe bid or your lowest card is played for you.""".formatted(SpadesText.TEXT.nil(), SpadesText.TEXT.bags());
    }

    @Override
    public boolean canCancel(RoomView roomView) {
        return roomView.update().result() == null
                && (sheetOpen || !picker.typed().isEmpty());
    }

    @Override
    public void cancel(RoomView roomView) {
        sheetOpen = false;
        picker.reset();
    }

    @Override
    public boolean isAnimating() {
        return playback.isBehind();
    }
}
