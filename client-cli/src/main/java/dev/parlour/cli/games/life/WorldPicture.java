package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.games.life.engine.Grid;

/**
 * Cells as characters, from (left, top) on. A character is {@code 1 << zoom} cells tall and half as many wide, so cells
 * are square: two characters each at zoom 0, half blocks next, and from far away a shade for how crowded they are.
 */
record WorldPicture(Grid cells, int left, int top, int zoom) {
    static final int CLOSE = 0;
    static final int HALF_BLOCKS = 1;
    static final TextStyle LIVE = TextStyle.of(35);

    private static final int SHADED = 3;
    private static final String HALVES = " ▀▄█";
    private static final String SHADES = " ·░▒▓";
    private static final String ASCII_SHADES = " .:+#";

    /** The percentage of live cells above which each shade is used. A random world settles at about 3. */
    private static final int[] SHADE_THRESHOLDS = {0, 4, 12, 25};

    /** Gives the columns that so many cells take. */
    static int columns(int cells, int zoom) {
        return rows(2 * cells, zoom);
    }

    /** Gives the rows that so many cells take. */
    static int rows(int cells, int zoom) {
        return (cells + (1 << zoom) - 1) >> zoom;
    }

    void draw(Canvas canvas) {
        for (int row = 0; row < canvas.height(); row++) {
            if (zoom == CLOSE) {
                drawClose(canvas, row);
            } else {
                canvas.write(0, row, line(row, canvas), LIVE);
            }
        }
    }

    private void drawClose(Canvas canvas, int row) {
        int[] live = count(row, 1, canvas.width() / 2);
        for (int x = 0; x < live.length; x++) {
            drawCell(canvas, x, row, live[x] > 0);
        }
    }

    /** Draws one cell close up. */
    static void drawCell(Canvas canvas, int x, int y, boolean alive) {
        canvas.write(2 * x, y, alive ? "██" : "· ", alive ? LIVE : TextStyle.FAINT);
    }

    private String line(int row, Canvas canvas) {
        int side = 1 << (zoom - 1);
        int[] upper = count(2 * row, side, canvas.width());
        int[] lower = count(2 * row + 1, side, canvas.width());
        String shades = canvas.unicode() ? SHADES : ASCII_SHADES;
        StringBuilder line = new StringBuilder();
        for (int x = 0; x < upper.length; x++) {
            line.append(
                    zoom < SHADED
                            ? HALVES.charAt(Integer.signum(upper[x]) + 2 * Integer.signum(lower[x]))
                            : shades.charAt(shade(upper[x] + lower[x], 2 * side * side)));
        }
        return line.toString();
    }

    private static int shade(int live, int area) {
        int shade = Integer.signum(live);
        while (live > 1 && shade < SHADE_THRESHOLDS.length && 100 * live > SHADE_THRESHOLDS[shade] * area) {
            shade++;
        }
        return shade;
    }

    /** Counts the live cells in each square of one row of squares. */
    private int[] count(int band, int side, int squares) {
        int[] live = new int[squares];
        int right = Math.min(cells.width(), left + squares * side);
        int bottom = Math.min(cells.height(), top + (band + 1) * side);
        for (int y = top + band * side; y < bottom; y++) {
            for (int x = cells.next(left, y, true); x < right; x = cells.next(x + 1, y, true)) {
                live[(x - left) / side]++;
            }
        }
        return live;
    }
}
