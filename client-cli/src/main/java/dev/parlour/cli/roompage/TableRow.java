package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.room.Ranking;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.PlayerLabels;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Result;
import java.util.List;
import java.util.Objects;

/**
 * The players' row of a game of more than two seats. Each seat has an equal share of it, in which a name comes first
 * and the rest is shown as far as it fits. The right end says whether it is the player's move, and the time left.
 */
final class TableRow {
    static final String LEGEND = """
            In the top row, A: and B: are teams. Where space is short, ~ marks who is away, * for whom a bot plays, \
            and × who is out.""";

    private static final String YOUR_MOVE = " Your move ";
    private static final int TURN_COLUMNS = 16;
    private static final int MOST_ROOMY_SEATS = 4;
    private static final int ROOMY_COLUMNS = 15;
    private static final int LEAST_COLUMNS = 7;
    private static final int LEAST_NAME_COLUMNS = 4;
    private static final List<TextStyle> TEAM_COLOURS =
            List.of(TextStyle.of(74), TextStyle.of(179), TextStyle.of(114), TextStyle.of(176));

    /** What keeps a seat's player from playing, in a word and in one column. */
    private enum Absence {
        NONE("", ""),
        AWAY(" (away)", "~"),
        STAND_IN(" (bot)", "*"),
        OUT(" (out)", "×");

        private final String word;
        private final String mark;

        Absence(String word, String mark) {
            this.word = word;
            this.mark = mark;
        }

        static Absence of(Occupant player) {
            if (player.forfeited() != null) {
                return Boolean.TRUE.equals(player.standIn()) ? STAND_IN : OUT;
            }
            return player.connected() ? NONE : AWAY;
        }
    }

    private final RoomTracker tracker;
    private final RoomView roomView;
    private final boolean animating;
    private final List<Integer> toMove;

    /** While the game's screen is animating, the turn and the places are hidden, as they would reveal the outcome. */
    TableRow(RoomTracker tracker, RoomView roomView, boolean animating) {
        this.tracker = tracker;
        this.roomView = roomView;
        this.animating = animating;
        toMove = animating ? List.of() : roomView.update().toMove();
    }

    /** Shows the seats in order: all of up to eight, or else as many as fit from the one to move. */
    void draw(Canvas row) {
        int seats = roomView.room().players().size();
        int room = row.width() - turnColumns(seats);
        int shown = Math.max(1, Math.min(seats, room / LEAST_COLUMNS));
        int first = shown == seats || toMove.isEmpty() ? 0 : toMove.get(0);
        int columns = room / shown;
        for (int place = 0; place < shown; place++) {
            int seat = (first + place) % seats;
            Occupant player = roomView.room().players().get(seat);
            if (player != null) {
                String text = columns < ROOMY_COLUMNS ? brief(seat, player, columns) : full(seat, player, columns - 1);
                row.write(place * columns, 0, text, style(seat, player));
            }
        }
        drawTurn(row, columns < ROOMY_COLUMNS);
    }

    private int turnColumns(int seats) {
        if (tracker.isOver() && !animating) {
            return 0;
        }
        return tracker.timerIn() == null && seats <= MOST_ROOMY_SEATS ? YOUR_MOVE.length() : TURN_COLUMNS;
    }

    /** Shows the game's timer or, where the seats have no room for their clocks, the clock that is running. */
    private void drawTurn(Canvas row, boolean crowded) {
        if (animating || tracker.isOver() || roomView.ticks()) {
            return;
        }
        Long left = tracker.timerIn();
        if (left == null && crowded && !toMove.isEmpty()) {
            left = tracker.clock(roomView.mayMove() ? roomView.nearSeat() : toMove.get(0));
        }
        String time = left == null ? "" : RoomText.time(left) + " ";
        if (roomView.mayMove()) {
            String whole = YOUR_MOVE + time;
            row.right(
                    0,
                    whole.length() <= TURN_COLUMNS ? whole : " You " + time,
                    TextStyle.GOOD.bold().inverse());
        } else {
            row.right(0, (tracker.isSeated() ? "" : "Watching ") + time, TextStyle.FAINT);
        }
    }

    private String brief(int seat, Occupant player, int columns) {
        String head = (toMove.contains(seat) ? "▸" : " ") + prefix(seat, player);
        String mark = Absence.of(player).mark;
        return head + TextWidth.clip(player.name(), columns - head.length() - mark.length()) + mark;
    }

    private String full(int seat, Occupant player, int columns) {
        String head = (toMove.contains(seat) ? "▸ " : "  ") + prefix(seat, player);
        Absence absence = Absence.of(player);
        Long clock = tracker.clock(seat);
        String time = clock == null || absence == Absence.OUT ? "" : " " + RoomText.clock(clock);
        int spare = columns - head.length() - time.length();
        String state = spare - absence.word.length() < LEAST_NAME_COLUMNS ? absence.mark : absence.word;
        spare -= state.length();
        String name = player.name();
        for (String extra : List.of(kind(player), rating(player))) {
            name += TextWidth.width(name + extra) <= spare ? extra : "";
        }
        return head + TextWidth.clip(name, spare) + state + time;
    }

    /** Gives a seat's place once the game has ranked everyone, and otherwise its team. */
    private String prefix(int seat, Occupant player) {
        Result result = roomView.update().result();
        if (result != null && !animating && new Ranking(result).isGraded()) {
            return new Ranking(result).ordinal(seat) + " ";
        }
        return player.team() == null ? "" : PlayerLabels.team(player.team()) + ":";
    }

    /** The server's own bots say what they are in their names. */
    private static String kind(Occupant player) {
        return player.level() == null ? PlayerLabels.kind(player.guest(), player.bot()) : "";
    }

    private String rating(Occupant player) {
        int untold = animating ? Objects.requireNonNullElse(player.ratingChange(), 0) : 0;
        return roomView.room().rated() && player.rating() != null
                ? " " + PlayerLabels.rating(player.rating() - untold, player.provisional())
                : "";
    }

    private TextStyle style(int seat, Occupant player) {
        Long clock = tracker.clock(seat);
        TextStyle style = TextStyle.PLAIN;
        if (Absence.of(player) == Absence.OUT) {
            style = TextStyle.FAINT;
        } else if (clock != null && clock < PlayersRow.HURRY_MILLIS) {
            style = TextStyle.BAD;
        } else if (player.team() != null) {
            style = TEAM_COLOURS.get(Math.floorMod(player.team(), TEAM_COLOURS.size()));
        }
        return toMove.contains(seat) ? style.bold() : style;
    }
}
