package dev.parlour.games.chess.engine;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Squares;

/** How a position is put to the {@link NeuralNetwork}. A side sees the board turned so that its king began at the bottom right. */
final class NetworkInputs {

    private NetworkInputs() {}

    /** Gives what to xor a square with to see it as a side does. */
    static int orientation(Board board, int side) {
        return (56 * side) ^ (Squares.file(board.king(side)) < 4 ? 7 : 0);
    }

    static int input(boolean own, int kind, int turnedSquare) {
        return ((own ? 0 : 6) + kind) * 64 + turnedSquare;
    }

    /** The emptier the board, the lower the stage. */
    static int stage(Board board) {
        return Math.min(NeuralNetwork.STAGES - 1, (Long.bitCount(board.occupied()) - 1) / 8);
    }
}
