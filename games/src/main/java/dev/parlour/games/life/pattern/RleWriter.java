package dev.parlour.games.life.pattern;

import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import org.jspecify.annotations.Nullable;

/** Writes a grid as RLE. */
public final class RleWriter {

    private static final int LINE = 70;

    private final StringBuilder out = new StringBuilder();
    private int lineStart;

    private RleWriter(String header) {
        lineStart = out.append(header).append('\n').length();
    }

    /** Writes the whole grid, so that cells keep their coordinates. A wrapping edge is written as {@code :Tw,h}. */
    public static String write(Grid cells, Rule rule, @Nullable Edge edge) {
        return edge == Edge.WRAP
                ? writeWithin(cells, rule, new Bounds(cells.width(), cells.height(), edge))
                : withRule(cells, rule.toString());
    }

    /** Writes a pattern that asks for a world of its own, as {@code :Tw,h} or {@code :Pw,h}. */
    public static String writeWithin(Grid cells, Rule rule, Bounds world) {
        return withRule(cells, rule + (world.edge() == Edge.WRAP ? ":T" : ":P") + world.width() + "," + world.height());
    }

    private static String withRule(Grid cells, String rule) {
        return new RleWriter("x = " + cells.width() + ", y = " + cells.height() + ", rule = " + rule).body(cells);
    }

    private String body(Grid cells) {
        int row = 0;
        for (int y = 0; y < cells.height(); y++) {
            int x = 0;
            for (int start = cells.next(0, y, true); start < cells.width(); start = cells.next(x, y, true)) {
                run(y - row, '$');
                row = y;
                run(start - x, 'b');
                x = cells.next(start, y, false);
                run(x - start, 'o');
            }
        }
        run(1, '!');
        return out.append('\n').toString();
    }

    private void run(int length, char tag) {
        if (length == 0) {
            return;
        }
        int start = out.length();
        if (length > 9) {
            out.append(length);
        } else if (length > 1) {
            out.append((char) ('0' + length));
        }
        out.append(tag);
        if (out.length() - lineStart > LINE) {
            out.insert(start, '\n');
            lineStart = start + 1;
        }
    }
}
