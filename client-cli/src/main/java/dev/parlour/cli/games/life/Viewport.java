package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.games.life.LifeView;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import java.util.List;

/** The full screen's position and zoom on a world. While drawing, it is zoomed in and its focus is the cursor. */
final class Viewport {
    /** The columns, and the rows, that the frame takes. */
    static final int BORDER = 2;

    private static final int PAN_ROWS = 3;

    /** A character within the frame, as a target for the mouse. It stays where it is when the world is panned. */
    record Spot(int column, int row) {}

    private int x;
    private int y;
    private int zoom;
    private boolean focused;
    private boolean fitted;
    private boolean drawing;

    // What was last drawn, which is what the keys act on.
    private int left;
    private int top;
    private int across = 1;
    private int down = 1;
    private int farthest = WorldPicture.HALF_BLOCKS;

    /** Centres on the live cells at the next use. */
    void find() {
        focused = false;
    }

    /** Starts afresh on a new world. */
    void reset() {
        focused = false;
        fitted = false;
    }

    boolean isDrawing() {
        return drawing;
    }

    void setDrawing(boolean on) {
        drawing = on;
    }

    /** Gives the cell in focus, as a move names it. */
    List<Integer> cursor(Grid cells) {
        placeFocus(cells);
        return List.of(x, y);
    }

    void zoomOut(int steps) {
        zoom = within(zoom + steps, farthest);
    }

    void move(Key.Arrow arrow, Grid cells) {
        placeFocus(cells);
        if (drawing) {
            x += arrow.dx;
            y += arrow.dy;
        } else {
            // Panning starts from the middle of what is shown, so that every key moves the view even near a border.
            x = start(x, across, cells.width()) + across / 2 + arrow.dx * (PAN_ROWS << zoom);
            y = start(y, down, cells.height()) + down / 2 + arrow.dy * (PAN_ROWS << zoom);
        }
    }

    /** Pans by the wheel's notches. */
    void scroll(Key.Scroll scroll, Grid cells) {
        pan(scroll.dx() * (PAN_ROWS << scale()), scroll.dy() * (PAN_ROWS << scale()), cells);
    }

    /** Pans so that what was at one spot is at another. */
    void drag(Spot from, Spot to, Grid cells) {
        pan(cellsAcross(from.column()) - cellsAcross(to.column()), (from.row() - to.row()) << scale(), cells);
    }

    private void pan(int dx, int dy, Grid cells) {
        placeFocus(cells);
        left = within(left + dx, cells.width() - across);
        top = within(top + dy, cells.height() - down);
        x = drawing ? left + within(x - left, across - 1) : left + across / 2;
        y = drawing ? top + within(y - top, down - 1) : top + down / 2;
    }

    /** Moves the cursor to a spot, and gives its cell. */
    List<Integer> pointAt(Spot spot, Grid cells) {
        x = left + cellsAcross(spot.column());
        y = top + (spot.row() << scale());
        return cursor(cells);
    }

    private int cellsAcross(int columns) {
        return (columns << scale()) / 2;
    }

    private int scale() {
        return drawing ? WorldPicture.CLOSE : zoom;
    }

    /** Chooses the zoom for the area that the world has when no menu is open. */
    void fit(Grid cells, Canvas area) {
        int whole = WorldPicture.CLOSE;
        while (WorldPicture.columns(cells.width(), whole) > area.width() - BORDER
                || WorldPicture.rows(cells.height(), whole) > area.height() - BORDER) {
            whole++;
        }
        farthest = Math.max(whole, WorldPicture.HALF_BLOCKS);
        zoom = fitted ? Math.min(zoom, farthest) : Math.min(whole, WorldPicture.HALF_BLOCKS);
        fitted = true;
    }

    /** Draws the world, and over it the cells of a stroke that is still being made. */
    void draw(LifeView view, Grid cells, Stroke stroke, Canvas area) {
        placeFocus(cells);
        int scale = scale();
        int columns = Math.min(WorldPicture.columns(cells.width(), scale), area.width() - BORDER);
        int rows = Math.min(WorldPicture.rows(cells.height(), scale), area.height() - BORDER);
        across = cellsAcross(columns);
        down = rows << scale;
        left = drawing ? follow(x, left, across, cells.width()) : start(x, across, cells.width());
        top = drawing ? follow(y, top, down, cells.height()) : start(y, down, cells.height());

        Canvas frame = area.middle(columns + BORDER, rows + BORDER);
        drawFrame(frame, view, scale);
        Canvas inside = frame.region(1, 1, columns, rows);
        new WorldPicture(cells, left, top, scale).draw(inside);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                inside.region(column, row, 1, 1).draggable(new Spot(column, row));
            }
        }
        if (drawing) {
            for (List<Integer> cell : stroke.cells()) {
                WorldPicture.drawCell(inside, cell.get(0) - left, cell.get(1) - top, stroke.isAlive());
            }
            TextStyle style = TextStyle.ACCENT.bold();
            inside.write(2 * (x - left), y - top, "[]", cells.isAlive(x, y) ? style.inverse() : style);
        }
    }

    /** An arrow on a side says that the world goes on there. */
    private void drawFrame(Canvas frame, LifeView view, int scale) {
        frame.frame("", TextStyle.FAINT);
        int right = frame.width() - 1;
        int bottom = frame.height() - 1;
        String sizeLabel = " " + view.width() + "×" + view.height() + (view.edge() == Edge.WRAP ? " wrapping " : " ");
        boolean partial = across < view.width() || down < view.height();
        String place = (drawing || partial ? " " + x + "," + y + " " : "")
                + (scale > WorldPicture.HALF_BLOCKS ? " 1:" + (1 << (scale - 1)) + " " : "");
        label(frame.region(2, 0, right - 3, 1), sizeLabel, " " + view.rule() + " ");
        label(frame.region(2, bottom, right - 3, 1), "", place);
        int middle = Math.min(right - 1, Math.max(right / 2, 2 + sizeLabel.length()));
        frame.write(0, bottom / 2, left > 0 ? "←" : "", TextStyle.ACCENT);
        frame.write(right, bottom / 2, left + across < view.width() ? "→" : "", TextStyle.ACCENT);
        frame.write(middle, 0, top > 0 ? "↑" : "", TextStyle.ACCENT);
        frame.write(middle, bottom, top + down < view.height() ? "↓" : "", TextStyle.ACCENT);
    }

    private static void label(Canvas border, String first, String last) {
        if (first.length() + last.length() <= border.width()) {
            border.write(0, 0, first, TextStyle.FAINT);
            border.right(0, last, TextStyle.FAINT);
        }
    }

    private void placeFocus(Grid cells) {
        if (!focused) {
            PlainViewport window = PlainViewport.aroundLiveCells(cells);
            x = window.focusX();
            y = cells.population() == 0 ? cells.height() / 2 : window.focusY();
            focused = true;
        }
        x = within(x, cells.width() - 1);
        y = within(y, cells.height() - 1);
    }

    private static int start(int focus, int shown, int all) {
        return within(focus - shown / 2, all - shown);
    }

    /** Scrolls only when the cursor leaves the visible part. */
    private static int follow(int focus, int from, int shown, int all) {
        return focus >= from && focus < from + shown ? within(from, all - shown) : start(focus, shown, all);
    }

    private static int within(int value, int most) {
        return Math.max(0, Math.min(value, most));
    }
}
