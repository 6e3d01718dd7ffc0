package dev.parlour.cli.games.life;

import dev.parlour.games.life.engine.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The part of a world that a terminal has room for, around a cell in focus. */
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

    /** Looks at the middle of what lives or, if nothing is to be seen there, at the first live cell. */
    static PlainViewport aroundLiveCells(Grid cells) {
        int left = cells.width();
        int right = 0;
        int top = -1;
        int bottom = 0;
        for (int y = 0; y < cells.height(); y++) {
            for (int x = cells.next(0, y, true); x < cells.width(); x = cells.next(x + 1, y, true)) {
                left = Math.min(left, x);
                right = Math.max(right, x);
                top = top < 0 ? y : top;
                bottom = y;
            }
        }
        PlainViewport middle = around(cells, (left + right + 1) / 2, (top + bottom + 1) / 2);
        return top < 0 || middle.showsLife() ? middle : around(cells, cells.next(0, top, true), top);
    }

    private boolean showsLife() {
        for (int y = top; y < top + height; y++) {
            if (cells.next(left, y, true) < left + width) {
                return true;
            }
        }
        return false;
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
            StringBuilder row = new StringBuilder(String.format(Locale.ROOT, "%4d ", y));
            for (int x = left; x < left + width; x++) {
                row.append(cells.isAlive(x, y) ? 'O' : '.');
            }
            lines.add(row.toString());
        }
        if (width < cells.width() || height < cells.height()) {
            lines.add("Showing x " + left + " to " + (left + width - 1) + " and y " + top + " to " + (top + height - 1)
                    + ". Move the window with look X,Y.");
        }
        return lines;
    }
}
