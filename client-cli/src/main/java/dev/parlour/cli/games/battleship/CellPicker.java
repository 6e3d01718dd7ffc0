package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextField;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.games.battleship.Board;
import dev.parlour.games.battleship.Cell;
import java.util.Optional;

/** Picks a cell, by the arrows, by typing or by a click. The cursor follows what is typed. */
final class CellPicker {
    private static final int MAX_LENGTH = 40;

    private final TextField field = new TextField(MAX_LENGTH);
    private final GameControls controls;
    private Cell cursor = new Cell(0, 0);

    CellPicker(GameControls controls) {
        this.controls = controls;
    }

    /** Handles a key, and returns the cell if the key confirms one. */
    Optional<Cell> press(Key key, BattleshipRoomView game) {
        Board board = game.board();
        if (key instanceof Key.Arrow arrow && !(isTyping() && arrow.dx != 0)) {
            Cell from = cell(board);
            field.take();
            cursor = new Cell(
                    Math.floorMod(from.row() + arrow.dy, board.size()),
                    Math.floorMod(from.column() + arrow.dx, board.size()));
        } else if (key instanceof Key.Click click && click.target() instanceof Cell clicked) {
            field.take();
            cursor = clicked;
            return Optional.of(clicked);
        } else if (key == Key.Named.ENTER) {
            return enter(game);
        } else if (isTyping() || !key.is(' ')) {
            field.press(key);
        }
        return Optional.empty();
    }

    private Optional<Cell> enter(BattleshipRoomView game) {
        cursor = cell(game.board());
        String line = field.take();
        Optional<Cell> named = line.isEmpty() ? Optional.of(cursor) : Cell.parse(line);
        if (named.isEmpty()) {
            // Anything that the plain client accepts, such as "A1 down", works here too.
            controls.submit(new BattleshipDialogue().parse(line.strip(), game.roomView()));
        } else if (!game.board().contains(named.get())) {
            int last = game.board().size() - 1;
            controls.say(named.get() + " is off the chart, which runs from A1 to " + new Cell(last, last) + ".");
        }
        return named.filter(game.board()::contains);
    }

    Cell cell(Board board) {
        return Cell.parse(field.text()).filter(board::contains).orElse(cursor);
    }

    boolean isTyping() {
        return !field.isEmpty();
    }

    /** Draws the line to type in, on the canvas's first row. */
    void draw(Canvas canvas, String prompt) {
        field.draw(canvas, prompt + (isTyping() ? "" : " " + cursor + ", or type a cell") + ": ");
    }
}
