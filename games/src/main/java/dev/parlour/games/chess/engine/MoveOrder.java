package dev.parlour.games.chess.engine;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.MoveGenerator;
import dev.parlour.games.chess.board.Piece;
import java.util.stream.IntStream;

/**
 * Orders each ply's moves: the hash move, captures that do not lose material, killer moves, the other quiet moves by
 * their history scores, and losing captures.
 */
final class MoveOrder {
    private static final int HASH_MOVE = 1 << 30;
    private static final int CAPTURE = 1 << 24;
    private static final int KILLER = 1 << 20;
    private static final int MAX_HISTORY = 1 << 14;
    private static final int PIECE_SQUARES = 6 * 64;
    private static final double[] LOGARITHMS = IntStream.range(0, MoveEncoding.MAX_MOVES)
            .mapToDouble(n -> Math.log(Math.max(1, n)))
            .toArray();

    private final int[][] moves = new int[AlphaBetaSearch.MAX_PLIES][];
    private final int[][] scores = new int[AlphaBetaSearch.MAX_PLIES][];
    private final int[] counts = new int[AlphaBetaSearch.MAX_PLIES];
    private final int[][] killers = new int[AlphaBetaSearch.MAX_PLIES][2];
    private final int[] history = new int[2 << 12];

    /** The history score of each move as a reply to the previous one. Both are indexed by piece and target square. */
    private final short[] continuationHistory = new short[(PIECE_SQUARES + 1) * PIECE_SQUARES];

    /** For each ply, the offset of the previous move's row in {@link #continuationHistory}. */
    private final int[] continuationOffsets = new int[AlphaBetaSearch.MAX_PLIES + 1];

    static boolean isQuiet(Board board, int move) {
        return board.victim(move) == Piece.NONE && !MoveEncoding.promotes(move);
    }

    /** Lists a ply's moves, or only its captures and promotions, and gives their number. */
    int list(Board board, int ply, boolean all, int hashMove) {
        if (moves[ply] == null) {
            moves[ply] = new int[MoveEncoding.MAX_MOVES];
            scores[ply] = new int[MoveEncoding.MAX_MOVES];
        }
        counts[ply] =
                all ? MoveGenerator.all(board, moves[ply]) : MoveGenerator.capturesAndPromotions(board, moves[ply]);
        for (int i = 0; i < counts[ply]; i++) {
            scores[ply][i] = moves[ply][i] == hashMove ? HASH_MOVE : score(board, ply, moves[ply][i]);
        }
        return counts[ply];
    }

    /** Gives the move to try at this index. Most nodes need only the first few, so they are sorted lazily. */
    int pick(int ply, int index) {
        int[] plyScores = scores[ply];
        int best = index;
        for (int i = index + 1; i < counts[ply]; i++) {
            best = plyScores[i] > plyScores[best] ? i : best;
        }
        swap(plyScores, index, best);
        swap(moves[ply], index, best);
        return moves[ply][index];
    }

    /** Says whether the move picked at this index is a capture that loses material. */
    boolean isLosing(int ply, int index) {
        return scores[ply][index] < -KILLER;
    }

    /** Notes the move that is about to be searched. */
    void recordMove(Board board, int ply, int move) {
        continuationOffsets[ply + 1] = move == MoveEncoding.NONE ? 0 : (1 + pieceSquare(board, move)) * PIECE_SQUARES;
    }

    /** Gives the late move reduction, in plies, of the move at this index. Each discount makes it smaller. */
    int reduction(int ply, int index, int depth, int discounts) {
        if (depth < 3 || index < 2) {
            return 0;
        }
        int historyScore = isLosing(ply, index) ? 0 : Math.max(-MAX_HISTORY, Math.min(MAX_HISTORY, scores[ply][index]));
        double plies =
                1.5 + LOGARITHMS[depth] * LOGARITHMS[index] / 2.4 - 0.75 * discounts - 1.5 * historyScore / MAX_HISTORY;
        return Math.max(0, Math.min(depth - 2, (int) plies));
    }

    /** Updates the killers and the history scores after the quiet move at this index has caused a beta cutoff. */
    void recordCutoff(Board board, int ply, int index, int depth) {
        int move = moves[ply][index];
        if (killers[ply][0] != move) {
            killers[ply][1] = killers[ply][0];
            killers[ply][0] = move;
        }
        int bonus = Math.min(1_600, 200 * depth - 100);
        for (int i = 0; i <= index; i++) {
            if (isQuiet(board, moves[ply][i])) {
                int slot = slot(board, moves[ply][i]);
                int continuation = continuationOffsets[ply] + pieceSquare(board, moves[ply][i]);
                history[slot] += (i == index ? bonus : -bonus) - history[slot] * bonus / MAX_HISTORY;
                continuationHistory[continuation] = (short) (continuationHistory[continuation]
                        + (i == index ? bonus : -bonus)
                        - continuationHistory[continuation] * bonus / MAX_HISTORY);
            }
        }
    }

    private int score(Board board, int ply, int move) {
        if (isQuiet(board, move)) {
            if (move == killers[ply][0] || move == killers[ply][1]) {
                return KILLER + (move == killers[ply][0] ? 1 : 0);
            }
            return history[slot(board, move)]
                    + continuationHistory[continuationOffsets[ply] + pieceSquare(board, move)];
        }
        int gain = StaticExchange.value(board.victim(move))
                + (MoveEncoding.promotion(move) == Piece.QUEEN ? StaticExchange.value(Piece.QUEEN) : 0);
        boolean losing = MoveEncoding.promotes(move)
                ? MoveEncoding.promotion(move) != Piece.QUEEN
                : StaticExchange.loses(board, move, 0);
        return (losing ? -CAPTURE : CAPTURE) + 8 * gain - board.kindAt(MoveEncoding.from(move));
    }

    private static int pieceSquare(Board board, int move) {
        return board.kindAt(MoveEncoding.from(move)) * 64 + (MoveEncoding.to(move) ^ (56 * board.side()));
    }

    private static int slot(Board board, int move) {
        return board.side() << 12 | (move & 0xFFF);
    }

    private static void swap(int[] values, int a, int b) {
        int held = values[a];
        values[a] = values[b];
        values[b] = held;
    }
}
