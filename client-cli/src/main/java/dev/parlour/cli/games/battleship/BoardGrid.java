package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.games.battleship.Cell;
import java.util.stream.Stream;

/** Draws one seat's board, with its row letters and column numbers. */
final class BoardGrid {

    /** How many columns and rows lie between one cell and the next, on a board of this size. */
    record Scale(int size, int across, int down) {

        /** Gives the largest scale whose framed board fits, or else the smallest. */
        static Scale within(int size, int width, int height) {
            return Stream.of(new Scale(size, 4, 2), new Scale(size, 3, 1))
                    .filter(scale -> scale.width() <= width && scale.height() <= height)
                    .findFirst()
                    .orElse(new Scale(size, 2, 1));
        }

        /** The width includes the frame, and so does the height. */
        int width() {
            return x(size - 1) + 6;
        }

        int height() {
            return y(size - 1) + 3;
        }

        private boolean roomy() {
            return across > 2;
        }

        private int x(int column) {
            return (roomy() ? 3 : 2) + column * across;
        }

        private int y(int row) {
            return down + row * down;
        }
    }

    private final Canvas canvas;
    private final Scale scale;

    /** Draws a seat's board in the middle of the inside of a frame. */
    BoardGrid(Canvas inside, Scale scale, BattleshipRoomView game, int seat) {
        this.canvas = inside.middle(scale.width() - 4, scale.height() - 2);
        this.scale = scale;
        for (int line = 0; line < scale.size(); line++) {
            canvas.write(scale.x(line), 0, String.valueOf(line + 1), TextStyle.PLAIN);
            canvas.write(0, scale.y(line), Character.toString('A' + line), TextStyle.PLAIN);
            for (int column = 0; column < scale.size(); column++) {
                Cell cell = new Cell(line, column);
                put(cell, CellStyle.of(game.at(seat, cell), game.isMine(seat)));
            }
        }
    }

    void put(Cell cell, CellStyle look) {
        String tile = (scale.roomy() ? " " : "") + look.glyph() + " ";
        canvas.write(scale.x(cell.column()) - (scale.roomy() ? 1 : 0), scale.y(cell.row()), tile, look.style());
    }

    void markLatest(Cell cell) {
        enclose(cell, "(", ")", TextStyle.BOLD);
    }

    /** Draws the cursor, and highlights its row's letter and its column's number. */
    void markCursor(Cell cell) {
        acceptClicks();
        TextStyle lit = TextStyle.ACCENT.bold().inverse();
        enclose(cell, "[", "]", lit);
        canvas.write(scale.x(cell.column()), 0, String.valueOf(cell.column() + 1), lit);
        canvas.write(0, scale.y(cell.row()), Character.toString('A' + cell.row()), lit);
    }

    private void acceptClicks() {
        for (int row = 0; row < scale.size(); row++) {
            for (int column = 0; column < scale.size(); column++) {
                canvas.region(scale.x(column) - (scale.roomy() ? 1 : 0), scale.y(row), scale.across(), scale.down())
                        .draggable(new Cell(row, column));
            }
        }
    }

    private void enclose(Cell cell, String left, String right, TextStyle style) {
        canvas.write(scale.x(cell.column()) - 1, scale.y(cell.row()), left, style);
        canvas.write(scale.x(cell.column()) + 1, scale.y(cell.row()), right, style);
    }
}
