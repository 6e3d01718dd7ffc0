package dev.parlour.cli.games.life;

import dev.parlour.games.life.engine.Box;
import dev.parlour.games.life.engine.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The part of a world that the plain client prints, around a cell in focus. */
record PlainViewport(Grid cells, int focusX, int focusY, int left, int top, int width, int height) {
    private static final int MOST_COLUMNS = 72;
    private static final int MOST_ROWS = 24;
    private static final int RULER_STEP = 10;

    static PlainViewport around(Grid cells, int x, int y) {
        int width = Math.min(cells.width(), MOST_COLUMNS);
        int height = Math.min(cells.height(), MOST_ROWS);
        return new PlainViewport(
                cells,
                x,
                y,
                Math.max(0, Math.min(x - width / 2, cells.width() - width)),
                Math.max(0, Math.min(y - height / 2, cells.height() - height)),
                width,
                height);
    }

    /** Centres on the live cells or, if none would be visible there, on the first live cell. */
    static PlainViewport aroundLiveCells(Grid cells) {
        if (cells.population() == 0) {
            return around(cells, (cells.width() + 1) / 2, 0);
        }
        Box live = cells.liveBox();
        PlainViewport middle = around(cells, live.left() + live.width() / 2, live.top() + live.height() / 2);
        return middle.showsLife() ? middle : around(cells, cells.next(0, live.top(), true), live.top());
    }

    private boolean showsLife() {
        return IntStream.range(top, top + height).anyMatch(y -> cells.next(left, y, true) < left + width);
    }

    List<String> lines() {
        StringBuilder ruler = new StringBuilder();
        for (int x = left; x < left + width; x++) {
            if (x % RULER_STEP == 0) {
                ruler.append(" ".repeat(x - left - ruler.length())).append(x);
            }
        }
        List<String> lines = new ArrayList<>(List.of("     " + ruler));
        for (int y = top; y < top + height; y++) {
            lines.add(String.format(Locale.ROOT, "%4d %s", y, row(cells, y, left, width)));
        }
        if (width < cells.width() || height < cells.height()) {
            lines.add("Showing x " + left + " to " + (left + width - 1) + " and y " + top + " to " + (top + height - 1)
                    + ". Move the window with look X,Y.");
        }
        return lines;
    }

    /** Writes part of a row, with O for a live cell and a dot for a dead one. */
    static String row(Grid cells, int y, int left, int width) {
        char[] row = new char[width];
        for (int x = 0; x < width; x++) {
            row[x] = cells.isAlive(left + x, y) ? 'O' : '.';
        }
        return new String(row);
    }
}
