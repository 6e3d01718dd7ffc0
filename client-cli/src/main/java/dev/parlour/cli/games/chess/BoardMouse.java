package dev.parlour.cli.games.chess;

import dev.parlour.cli.canvas.Key;
import dev.parlour.games.chess.board.Squares;
import java.util.function.IntConsumer;

/** Turns clicks and drags on the board into the picks that Enter makes: a piece, and then where it goes. */
final class BoardMouse {

    /** A square, as a target for the mouse. */
    record Square(int index) {}

    /** Whether the button went down on the piece that was picked already. Letting go there puts it down. */
    private boolean pickedBefore;

    /**
     * Acts on a key, and returns whether it was the mouse on the board.
     *
     * @param partialMove the start of the player's move, in UCI
     * @param aim moves the cursor to a square
     * @param pick picks a square, and puts the piece down if that is its own
     */
    boolean press(Key key, String partialMove, IntConsumer aim, IntConsumer pick) {
        if (key instanceof Key.Click click && click.target() instanceof Square square) {
            pickedBefore = isPicked(square, partialMove);
            aim.accept(square.index());
            if (!pickedBefore) {
                pick.accept(square.index());
            }
        } else if (key instanceof Key.Drag drag && drag.to() instanceof Square square) {
            aim.accept(square.index());
        } else if (key instanceof Key.Drop drop && drop.from() instanceof Square from) {
            // A piece that is dropped off the board goes back.
            if (isPicked(from, partialMove) && (pickedBefore || !from.equals(drop.to()))) {
                int square = drop.to() instanceof Square to ? to.index() : from.index();
                aim.accept(square);
                pick.accept(square);
            }
            pickedBefore = false;
        } else {
            return false;
        }
        return true;
    }

    private static boolean isPicked(Square square, String partialMove) {
        return partialMove.equals(Squares.name(square.index()));
    }
}
