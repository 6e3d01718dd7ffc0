package dev.parlour.cli.screen.lifeduel;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.games.lifeduel.Cell;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One generation's cells, drawn two columns to a cell, with letters above and numbers beside. */
record Colony(List<String> rows) {
    static final int NOBODY = -1;

    private static final int MARGIN = 2;
    private static final List<Ink> INKS = List.of(Ink.of(33), Ink.of(166));

    static String glyph(int owner) {
        return owner == NOBODY ? "·" : owner == 0 ? "●" : "○";
    }

    static Ink ink(int owner) {
        return owner == NOBODY ? Ink.FAINT : INKS.get(owner).bold();
    }

    static void drawCells(Canvas canvas, List<String> rows) {
        Colony colony = new Colony(rows);
        colony.cells().forEach(cell -> {
            int owner = colony.owner(cell);
            canvas.write((2 * cell.x()) + 1, cell.y(), glyph(owner), ink(owner));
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
            canvas.write(column(x), 0, Character.toString('A' + x), Ink.FAINT);
        }
        for (int y = 0; y < height(); y++) {
            canvas.write(0, y + 1, "%2s".formatted(y + 1), Ink.FAINT);
        }
        drawCells(canvas.region(MARGIN, 1, span(), height()), rows);
    }

    static void mark(Canvas canvas, Cell cell, String glyph, Ink ink) {
        canvas.write(column(cell.x()), cell.y() + 1, glyph, ink);
    }

    static void bracket(Canvas canvas, Cell cell, String before, String after, Ink ink) {
        canvas.write(column(cell.x()) - 1, cell.y() + 1, before, ink);
        canvas.write(column(cell.x()) + 1, cell.y() + 1, after, ink);
    }

    private static int column(int x) {
        return MARGIN + 1 + (2 * x);
    }
}
