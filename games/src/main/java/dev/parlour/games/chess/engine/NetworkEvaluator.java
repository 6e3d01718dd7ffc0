package dev.parlour.games.chess.engine;

import static dev.parlour.games.chess.engine.NeuralNetwork.HIDDEN;
import static dev.parlour.games.chess.engine.NeuralNetwork.ONE;
import static dev.parlour.games.chess.engine.NeuralNetwork.WORDS;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Squares;
import java.util.Arrays;

/**
 * Evaluates a position with the {@link NeuralNetwork}, in centipawns for the side to move. Successive positions of a
 * search differ in few pieces, so the hidden layers are kept and updated incrementally.
 */
final class NetworkEvaluator {

    /** A lookup table for the activation function, a squared clipped ReLU. Only its middle part is ever read. */
    private static final char[] SQUARES = new char[1 << Short.SIZE];

    static {
        for (int i = 0; i < SQUARES.length; i++) {
            int clipped = Math.min(ONE, Math.max(0, i - NeuralNetwork.ZERO));
            SQUARES[i] = (char) (clipped * clipped);
        }
    }

    /** One hidden layer for each side and mirroring, and the pieces that were last added into it. */
    private final long[][] layers = new long[4][];

    private final long[][] pieceSets = new long[4][12];

    NetworkEvaluator() {
        for (int i = 0; i < layers.length; i++) {
            layers[i] = Arrays.copyOfRange(NeuralNetwork.ROWS, NeuralNetwork.INPUTS * WORDS, NeuralNetwork.ROWS.length);
        }
    }

    int of(Board board) {
        int[] weights = NeuralNetwork.OUTPUT_WEIGHTS[NetworkInputs.stage(board)];
        long sum = (long) dotProduct(layer(board, board.side()), weights, 0)
                + dotProduct(layer(board, board.side() ^ 1), weights, HIDDEN);
        return (int) ((sum / ONE + (long) weights[2 * HIDDEN] * ONE)
                * NeuralNetwork.CENTIPAWNS
                / (ONE * NeuralNetwork.OUTPUT_ONE));
    }

    private long[] layer(Board board, int side) {
        int orientation = NetworkInputs.orientation(board, side);
        long[] layer = layers[2 * side + (orientation & 1)];
        long[] before = pieceSets[2 * side + (orientation & 1)];
        for (int set = 0; set < before.length; set++) {
            long now = board.pieces(set & 1, set >> 1);
            for (long changed = now ^ before[set]; changed != 0; changed &= changed - 1) {
                int square = Squares.first(changed);
                add(
                        layer,
                        NetworkInputs.input((set & 1) == side, set >> 1, square ^ orientation) * WORDS,
                        (now & Squares.bit(square)) == 0 ? -1 : 1);
            }
            before[set] = now;
        }
        return layer;
    }

    private static void add(long[] layer, int row, long sign) {
        for (int i = 0; i < WORDS; i++) {
            layer[i] += sign * NeuralNetwork.ROWS[row + i];
        }
    }

    private static int dotProduct(long[] layer, int[] weights, int from) {
        int sum = 0;
        for (int i = 0; i < WORDS; i++) {
            long word = layer[i];
            int at = from + 4 * i;
            sum += SQUARES[(char) word] * weights[at]
                    + SQUARES[(char) (word >>> 16)] * weights[at + 1]
                    + SQUARES[(char) (word >>> 32)] * weights[at + 2]
                    + SQUARES[(char) (word >>> 48)] * weights[at + 3];
        }
        return sum;
    }
}
