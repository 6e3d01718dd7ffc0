package dev.parlour.cli.games.lifeduel;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.games.lifeduel.Cell;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One generation's cells, drawn two columns to a cell, with letters above and numbers beside. */
record CellGrid(List<String> rows) {
    static final int NOBODY = -1;

    private static final int MARGIN = 2;
    private static final List<TextStyle> STYLES = List.of(TextStyle.of(33), TextStyle.of(166));

    static String glyph(int owner) {
        return owner == NOBODY ? "·" : owner == 0 ? "●" : "○";
    }

    static TextStyle style(int owner) {
        return owner == NOBODY ? TextStyle.FAINT : STYLES.get(owner).bold();
    }

    static void drawCells(Canvas canvas, List<String> rows) {
        CellGrid cellGrid = new CellGrid(rows);
        cellGrid.cells().forEach(cell -> {
            int owner = cellGrid.owner(cell);
            canvas.write((2 * cell.x()) + 1, cell.y(), glyph(owner), style(owner));
        });
    }

    int width() {
        return rows.get(0).length();
    }

    int height() {
        return rows.size();
    }

    /** Gives the columns that the picture takes. */
    int span() {
        return MARGIN + (2 * width()) + 1;
    }

    int owner(Cell cell) {
        return "01".indexOf(rows.get(cell.y()).charAt(cell.x()));
    }

    Stream<Cell> cells() {
        return IntStream.range(0, width() * height()).mapToObj(index -> new Cell(index % width(), index / width()));
    }

    void draw(Canvas canvas) {
        for (int x = 0; x < width(); x++) {
            canvas.write(column(x), 0, Character.toString('A' + x), TextStyle.FAINT);
        }
        for (int y = 0; y < height(); y++) {
            canvas.write(0, y + 1, "%2s".formatted(y + 1), TextStyle.FAINT);
        }
        drawCells(canvas.region(MARGIN, 1, span(), height()), rows);
    }

    /** Lets the cells of a drawn grid be clicked. */
    void acceptClicks(Canvas canvas) {
        cells().forEach(cell ->
                canvas.region(column(cell.x()), cell.y() + 1, 2, 1).clickable(cell));
    }

    static void mark(Canvas canvas, Cell cell, String glyph, TextStyle style) {
        canvas.write(column(cell.x()), cell.y() + 1, glyph, style);
    }

    static void bracket(Canvas canvas, Cell cell, String before, String after, TextStyle style) {
        canvas.write(column(cell.x()) - 1, cell.y() + 1, before, style);
        canvas.write(column(cell.x()) + 1, cell.y() + 1, after, style);
    }

    private static int column(int x) {
        return MARGIN + 1 + (2 * x);
    }
}
