package dev.parlour.cli.table;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.words.Marks;
import dev.parlour.cli.words.Wording;
import dev.parlour.protocol.Occupant;
import java.util.Objects;
import java.util.stream.Collectors;

/** The row above the game: who is playing, who is away, their clocks, and whose move it is. */
final class PlayersRow {

    private static final int TURN_COLUMNS = 14;
    private static final int SEAT_COLUMNS = 16;
    private static final String YOUR_MOVE = " Your move ";
    private static final int LEAST_NAME_COLUMNS = 5;
    private static final long LONGEST_COUNTDOWN_MILLIS = 3_600_000;
    private static final long HURRY_MILLIS = 20_000;

    private final Sitting sitting;
    private final Verdict verdict;

    PlayersRow(Sitting sitting, Verdict verdict) {
        this.sitting = sitting;
        this.verdict = verdict;
    }

    /** While the screen is {@code telling} what happened, nothing here gives away how that ends. */
    void draw(Canvas row, Scene scene, boolean telling) {
        if (scene.room().players().size() == 2) {
            drawPair(row, scene, telling);
        } else if (verdict.isWorld()) {
            drawCompany(row, scene);
        } else {
            drawCircle(row, scene, telling);
        }
    }

    private void drawCompany(Canvas row, Scene scene) {
        String names = scene.room().players().stream()
                .filter(player -> player != null && player.connected())
                .map(Marks::name)
                .collect(Collectors.joining(", "));
        row.write(0, 0, Text.clip("Here: " + (names.isEmpty() ? "nobody" : names), row.width()), Ink.FAINT);
    }

    /** Shows the seats in order: all of them, or as many as fit from the one to move. */
    private void drawCircle(Canvas row, Scene scene, boolean telling) {
        int seats = scene.room().players().size();
        int room = row.width() - YOUR_MOVE.length();
        int shown = Math.max(1, Math.min(seats, room / SEAT_COLUMNS));
        int first = shown == seats
                ? 0
                : scene.update().toMove().stream().findFirst().orElse(0);
        int columns = room / shown;
        for (int place = 0; place < shown; place++) {
            int seat = (first + place) % seats;
            row.write(place * columns, 0, player(scene, seat, columns - 1, telling), ink(scene, seat, telling));
        }
        if (scene.mayMove() && !telling) {
            row.right(0, YOUR_MOVE, Ink.GOOD.bold().inverse());
        }
    }

    private void drawPair(Canvas row, Scene scene, boolean telling) {
        int near = Objects.requireNonNullElse(scene.room().seat(), 0);
        int columns = (row.width() - TURN_COLUMNS) / 2;
        row.write(0, 0, player(scene, near, columns, telling), ink(scene, near, telling));
        row.right(0, player(scene, 1 - near, columns, telling), ink(scene, 1 - near, telling));
        if (verdict.hasTurns() && !telling) {
            String turn = sitting.isSeated() ? "Their move" : "Watching";
            row.centre(
                    0,
                    scene.mayMove() ? YOUR_MOVE : turn,
                    scene.mayMove() ? Ink.GOOD.bold().inverse() : Ink.FAINT);
        }
    }

    private String player(Scene scene, int seat, int columns, boolean telling) {
        Occupant player = scene.room().players().get(seat);
        if (player == null) {
            return "";
        }
        String mark = !telling && scene.update().toMove().contains(seat) ? "▸ " : "  ";
        int untold = telling ? Objects.requireNonNullElse(player.ratingChange(), 0) : 0;
        String rating = scene.room().rated() && player.rating() != null
                ? " " + Marks.rating(player.rating() - untold, player.provisional())
                : "";
        String tail = (player.connected() ? rating : " (away)") + time(seat);
        // The server's own bots say what they are in their names.
        String kind = player.level() == null ? Marks.kind(player.guest(), player.bot()) : "";
        int spare = columns - mark.length() - tail.length();
        if (spare - kind.length() < Math.min(LEAST_NAME_COLUMNS, Text.width(player.name()))) {
            kind = "";
        }
        return mark + Text.clip(player.name(), spare - kind.length()) + kind + tail;
    }

    /** Gives a seat's clock, or where there is none, the time that is left for this move. */
    private String time(int seat) {
        Long clock = sitting.clock(seat);
        if (clock != null) {
            return "  " + Wording.time(clock);
        }
        Long left = sitting.forfeitIn(seat);
        return left == null || left > LONGEST_COUNTDOWN_MILLIS || sitting.isAway(seat)
                ? ""
                : "  (" + Wording.time(left) + ")";
    }

    private Ink ink(Scene scene, int seat, boolean telling) {
        Long clock = sitting.clock(seat);
        Ink ink = clock != null && clock < HURRY_MILLIS ? Ink.BAD : Ink.PLAIN;
        return !telling && scene.update().toMove().contains(seat) ? ink.bold() : ink;
    }
}
