package dev.parlour.games.chess.engine;

import static dev.parlour.games.chess.engine.Network.HIDDEN;
import static dev.parlour.games.chess.engine.Network.ONE;
import static dev.parlour.games.chess.engine.Network.WORDS;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Squares;
import java.util.Arrays;

/**
 * The {@link Network}'s opinion of a position, in centipawns for the side to move. Positions that a search meets one after another differ in
 * a few pieces, so the network's hidden layers are kept, and only the difference is added.
 */
final class Intuition {

    /** Each number of a layer, clipped and squared. Only the middle of this is ever read. */
    private static final char[] SQUARES = new char[1 << Short.SIZE];

    static {
        for (int i = 0; i < SQUARES.length; i++) {
            int clipped = Math.min(ONE, Math.max(0, i - Network.ZERO));
            SQUARES[i] = (char) (clipped * clipped);
        }
    }

    /** One for each side and each way of turning the board, with the pieces that it holds. */
    private final long[][] layers = new long[4][];

    private final long[][] held = new long[4][12];

    Intuition() {
        for (int i = 0; i < layers.length; i++) {
            layers[i] = Arrays.copyOfRange(Network.ROWS, Network.INPUTS * WORDS, Network.ROWS.length);
        }
    }

    int of(Board board) {
        int[] weights = Network.SUMS[Sight.stage(board)];
        long sum = (long) weigh(layer(board, board.side()), weights, 0)
                + weigh(layer(board, board.side() ^ 1), weights, HIDDEN);
        return (int) ((sum / ONE + (long) weights[2 * HIDDEN] * ONE) * Network.CENTIPAWNS / (ONE * Network.OUTPUT_ONE));
    }

    private long[] layer(Board board, int side) {
        int turn = Sight.turn(board, side);
        long[] layer = layers[2 * side + (turn & 1)];
        long[] before = held[2 * side + (turn & 1)];
        for (int set = 0; set < before.length; set++) {
            long now = board.pieces(set & 1, set >> 1);
            for (long changed = now ^ before[set]; changed != 0; changed &= changed - 1) {
                int square = Squares.first(changed);
                add(
                        layer,
                        Sight.input((set & 1) == side, set >> 1, square ^ turn) * WORDS,
                        (now & Squares.bit(square)) == 0 ? -1 : 1);
            }
            before[set] = now;
        }
        return layer;
    }

    private static void add(long[] layer, int row, long sign) {
        for (int i = 0; i < WORDS; i++) {
            layer[i] += sign * Network.ROWS[row + i];
        }
    }

    private static int weigh(long[] layer, int[] weights, int from) {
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
