package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.PlayerLabels;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.Occupant;
import java.util.Objects;
import java.util.stream.Collectors;

/** The row above the game: who is playing, who is away, their clocks, and whose move it is. */
final class PlayersRow {

    private static final int TURN_COLUMNS = 14;
    private static final String YOUR_MOVE = " Your move ";
    private static final int LEAST_NAME_COLUMNS = 5;
    private static final long LONGEST_COUNTDOWN_MILLIS = 3_600_000;
    static final long HURRY_MILLIS = 20_000;

    private final RoomTracker tracker;
    private final boolean sharedWorld;

    PlayersRow(RoomTracker tracker, boolean sharedWorld) {
        this.tracker = tracker;
        this.sharedWorld = sharedWorld;
    }

    /**
     * While the game's screen is animating, the turn and any new rating are hidden, as they would reveal the outcome.
     */
    void draw(Canvas row, RoomView roomView, boolean animating) {
        if (roomView.room().players().size() == 2) {
            drawPair(row, roomView, animating);
        } else if (sharedWorld) {
            drawNames(row, roomView);
        } else {
            new TableRow(tracker, roomView, animating).draw(row);
        }
    }

    private void drawNames(Canvas row, RoomView roomView) {
        String names = roomView.room().players().stream()
                .filter(player -> player != null && player.connected())
                .map(PlayerLabels::name)
                .collect(Collectors.joining(", "));
        row.write(0, 0, TextWidth.clip("Here: " + (names.isEmpty() ? "nobody" : names), row.width()), TextStyle.FAINT);
    }

    private void drawPair(Canvas row, RoomView roomView, boolean animating) {
        int near = Objects.requireNonNullElse(roomView.room().seat(), 0);
        int columns = (row.width() - TURN_COLUMNS) / 2;
        row.write(0, 0, player(roomView, near, columns, animating), style(roomView, near, animating));
        row.right(0, player(roomView, 1 - near, columns, animating), style(roomView, 1 - near, animating));
        if (!sharedWorld && !tracker.isOver() && !animating && !roomView.ticks()) {
            String turn = tracker.isSeated() ? "Their move" : "Watching";
            row.centre(
                    0,
                    roomView.mayMove() ? YOUR_MOVE : turn,
                    roomView.mayMove() ? TextStyle.GOOD.bold().inverse() : TextStyle.FAINT);
        }
    }

    private String player(RoomView roomView, int seat, int columns, boolean animating) {
        Occupant player = roomView.room().players().get(seat);
        if (player == null) {
            return "";
        }
        String mark = !animating && roomView.update().toMove().contains(seat) ? "▸ " : "  ";
        int untold = animating ? Objects.requireNonNullElse(player.ratingChange(), 0) : 0;
        String rating = roomView.room().rated() && player.rating() != null
                ? " " + PlayerLabels.rating(player.rating() - untold, player.provisional())
                : "";
        String tail = (player.connected() ? rating : " (away)")
                + time(seat, roomView.update().toMove().contains(seat));
        // The server's own bots say what they are in their names.
        String kind = player.level() == null ? PlayerLabels.kind(player.guest(), player.bot()) : "";
        int spare = columns - mark.length() - tail.length();
        if (spare - kind.length() < Math.min(LEAST_NAME_COLUMNS, TextWidth.width(player.name()))) {
            kind = "";
        }
        return mark + TextWidth.clip(player.name(), spare - kind.length()) + kind + tail;
    }

    /** Returns a seat's clock, or where there is none, the time that the game's timer or the idle limit leaves it. */
    private String time(int seat, boolean toMove) {
        Long clock = tracker.clock(seat);
        if (clock != null) {
            return "  " + RoomText.clock(clock) + (tracker.isClockWaiting(seat) ? " waits" : "");
        }
        Long timer = toMove ? tracker.timerIn() : null;
        Long left = timer == null ? tracker.forfeitIn(seat) : timer;
        return left == null || left > LONGEST_COUNTDOWN_MILLIS || tracker.isAway(seat)
                ? ""
                : "  (" + RoomText.time(left) + ")";
    }

    private TextStyle style(RoomView roomView, int seat, boolean animating) {
        Long clock = tracker.clock(seat);
        TextStyle style = clock != null && clock < HURRY_MILLIS ? TextStyle.BAD : TextStyle.PLAIN;
        return !animating && roomView.update().toMove().contains(seat) ? style.bold() : style;
    }
}
