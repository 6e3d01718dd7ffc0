package dev.parlour.cli.games.snakes;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.games.snakes.Field;
import dev.parlour.games.snakes.SnakesView;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The field in characters, each of which holds two cells, one above the other. With colour, the halves of a block have
 * a colour each. Without it, only one's own snake is drawn in blocks, and the others are dotted.
 */
final class FieldPicture {
    static final int COLUMNS = Field.WIDTH;
    static final int ROWS = Field.HEIGHT / 2;

    private static final int GROUND = 233;

    /** The nearest of 256 colours to Okabe and Ito's, which stay apart with any kind of colour blindness. */
    private static final int[] BODIES = {214, 74, 36, 184, 26, 166, 175, 243};

    private static final int[] HEADS = {222, 153, 86, 229, 69, 209, 218, 249};

    /** No other snake is white, whatever the player's seat. */
    private static final int OWN_BODY = 231;

    private static final int OWN_HEAD = 51;
    private static final int FOOD_COLOUR = 198;

    /** What a cell holds, with its characters for neither half, the upper, the lower and both. Later ones cover earlier. */
    private enum Kind {
        FOOD(" °o8", " *o8"),
        RIVAL(" ⠛⣤⣿", " '.:"),
        OWN(" ▀▄█", " \"m#");

        private final String unicode;
        private final String ascii;

        Kind(String unicode, String ascii) {
            this.unicode = unicode;
            this.ascii = ascii;
        }

        String glyph(Canvas canvas, boolean upper, boolean lower) {
            return String.valueOf((canvas.unicode() ? unicode : ascii).charAt((upper ? 1 : 0) + (lower ? 2 : 0)));
        }
    }

    private record Content(Kind kind, int colour) {}

    private final Map<Integer, Content> cells = new HashMap<>();

    /** Pictures a view for the player in seat {@code own}, or with null for a watcher. */
    FieldPicture(SnakesView view, @Nullable Integer own) {
        view.food().forEach(cell -> cells.put(cell, new Content(Kind.FOOD, FOOD_COLOUR)));
        for (int seat = 0; seat < view.snakes().size(); seat++) {
            if (view.onField(seat)) {
                boolean mine = Objects.equals(own, seat);
                Content body = body(seat, mine);
                view.body(seat).forEach(cell -> cells.put(cell, body));
                cells.put(view.head(seat), new Content(body.kind(), mine ? OWN_HEAD : HEADS[seat]));
            }
        }
    }

    private static Content body(int seat, boolean mine) {
        return mine ? new Content(Kind.OWN, OWN_BODY) : new Content(Kind.RIVAL, BODIES[seat]);
    }

    /** Stretches one's own head into the cell that it is about to enter, unless something is there. */
    void reachInto(int cell) {
        if (cell != Field.NONE) {
            cells.putIfAbsent(cell, new Content(Kind.OWN, OWN_HEAD));
        }
    }

    /** Gives a style that has the field's own background. */
    static TextStyle onGround(int colour) {
        return TextStyle.of(colour).on(GROUND);
    }

    /** Draws a piece of a snake, three columns wide, for a legend. */
    static void drawSample(Canvas canvas, int x, int y, int seat, boolean mine) {
        Content body = body(seat, mine);
        Kind shape = hasColouredBlocks(canvas) ? Kind.OWN : body.kind();
        canvas.write(x, y, shape.glyph(canvas, false, true).repeat(3), onGround(body.colour()));
    }

    private static boolean hasColouredBlocks(Canvas canvas) {
        return canvas.colour() && canvas.unicode();
    }

    void draw(Canvas canvas) {
        canvas.fill(onGround(GROUND));
        for (int cell : cells.keySet()) {
            int x = Field.column(cell);
            int y = Field.row(cell) / 2;
            Content upper = cells.get(Field.cell(x, 2 * y));
            Content lower = cells.get(Field.cell(x, 2 * y + 1));
            if (hasColouredBlocks(canvas)) {
                canvas.write(x, y, upper == null ? "▄" : "▀", blockStyle(upper, lower));
            } else {
                Content shown = upper == null || (lower != null && lower.kind().compareTo(upper.kind()) > 0)
                        ? Objects.requireNonNull(lower)
                        : upper;
                String glyph = shown.kind().glyph(canvas, isShown(upper, shown), isShown(lower, shown));
                canvas.write(x, y, glyph, onGround(shown.colour()));
            }
        }
    }

    private static TextStyle blockStyle(@Nullable Content upper, @Nullable Content lower) {
        if (upper == null) {
            return onGround(Objects.requireNonNull(lower).colour());
        }
        return TextStyle.of(upper.colour()).on(lower == null ? GROUND : lower.colour());
    }

    /** One character has one shape. A snake beside another is drawn in the other's, so that no obstacle is hidden. */
    private static boolean isShown(@Nullable Content half, Content shown) {
        return half != null && (half.kind() != Kind.FOOD || shown.kind() == Kind.FOOD);
    }
}
