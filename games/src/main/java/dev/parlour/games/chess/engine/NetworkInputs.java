package dev.parlour.games.chess.engine;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Squares;

/** Encodes a position for the {@link NeuralNetwork}. Each side sees the board from its end, its king on the right. */
final class NetworkInputs {

    private NetworkInputs() {}

    /** Gives the mask that, XORed with a square, flips and mirrors it to a side's point of view. */
    static int orientation(Board board, int side) {
        return (56 * side) ^ (Squares.file(board.king(side)) < 4 ? 7 : 0);
    }

    static int input(boolean own, int kind, int turnedSquare) {
        return ((own ? 0 : 6) + kind) * 64 + turnedSquare;
    }

    /** Chooses the set of output weights. The fewer the pieces, the lower the stage. */
    static int stage(Board board) {
        return Math.min(NeuralNetwork.STAGES - 1, (Long.bitCount(board.occupied()) - 1) / 8);
    }
}
