package dev.parlour.games.chess.engine;

import static dev.parlour.games.chess.board.Squares.file;
import static dev.parlour.games.chess.board.Squares.rank;
import static dev.parlour.games.chess.engine.Network.HIDDEN;
import static dev.parlour.games.chess.engine.Network.ONE;
import static dev.parlour.games.chess.engine.Network.WORDS;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;
import java.util.Arrays;

/**
 * Judges a quiet position for the side to move, in centipawns. Positions that a search meets one after another differ in
 * a few pieces, so the network's hidden layers are kept, and only the difference is added.
 */
final class Evaluation {

    private static final int MOST = 5_000;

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

    Evaluation() {
        for (int i = 0; i < layers.length; i++) {
            layers[i] = Arrays.copyOfRange(Network.ROWS, Network.INPUTS * WORDS, Network.ROWS.length);
        }
    }

    int of(Board board) {
        int[] weights = Network.SUMS[Sight.stage(board)];
        long sum = (long) weigh(layer(board, board.side()), weights, 0)
                + weigh(layer(board, board.side() ^ 1), weights, HIDDEN);
        int score = (int)
                ((sum / ONE + (long) weights[2 * HIDDEN] * ONE) * Network.CENTIPAWNS / (ONE * Network.OUTPUT_ONE));
        return Math.max(-MOST, Math.min(MOST, ending(board, score))) * (200 - Math.min(100, board.quietPlies())) / 200;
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

    /** The network knows who is winning a bare ending, but not how: by driving the king to a corner. */
    private static int ending(Board board, int score) {
        int leader = score > 0 ? board.side() : board.side() ^ 1;
        if (!board.hasMatingMaterial(leader)) {
            return 0;
        }
        if (board.ofSide(leader ^ 1) != board.pieces(leader ^ 1, Piece.KING) || Math.abs(score) < 300) {
            return score;
        }
        int hunted = board.king(leader ^ 1);
        int hunter = board.king(leader);
        int central = Math.min(file(hunted), 7 - file(hunted)) + Math.min(rank(hunted), 7 - rank(hunted));
        int apart = Math.abs(file(hunted) - file(hunter)) + Math.abs(rank(hunted) - rank(hunter));
        int force = 0;
        for (long rest = board.ofSide(leader) & ~board.ofKind(Piece.KING); rest != 0; rest &= rest - 1) {
            int square = Squares.first(rest);
            force += Exchanges.worth(board.kindAt(square))
                    + (board.kindAt(square) == Piece.PAWN ? 40 * rank(square ^ (56 * leader)) : 0);
        }
        return Integer.signum(score) * (2_000 + force / 2 - 30 * central - 15 * apart);
    }
}
