package dev.parlour.games.chess.engine;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.MoveGenerator;
import dev.parlour.games.chess.board.Piece;
import java.util.stream.IntStream;

/**
 * Hands out each ply's moves, likeliest first: the one that was best before, sound captures, quiet moves that refuted
 * a sibling, the other quiet moves by their record, and losing captures.
 */
final class MoveOrder {
    private static final int HINT = 1 << 30;
    private static final int CAPTURE = 1 << 24;
    private static final int KILLER = 1 << 20;
    private static final int BEST_RECORD = 1 << 14;
    private static final int ARRIVALS = 6 * 64;
    private static final double[] LOGARITHMS = IntStream.range(0, MoveEncoding.MOST)
            .mapToDouble(n -> Math.log(Math.max(1, n)))
            .toArray();

    private final int[][] moves = new int[AlphaBetaSearch.PLIES][];
    private final int[][] ranks = new int[AlphaBetaSearch.PLIES][];
    private final int[] counts = new int[AlphaBetaSearch.PLIES];
    private final int[][] killers = new int[AlphaBetaSearch.PLIES][2];
    private final int[] records = new int[2 << 12];

    /** The record of each move as an answer to the last one, both known by their kind and where they arrive. */
    private final short[] answers = new short[(ARRIVALS + 1) * ARRIVALS];

    /** By ply, where the answers to the move before it begin. */
    private final int[] asked = new int[AlphaBetaSearch.PLIES + 1];

    static boolean isQuiet(Board board, int move) {
        return board.victim(move) == Piece.NONE && !MoveEncoding.promotes(move);
    }

    /** Lists a ply's moves, or only its captures and promotions, and gives their number. */
    int list(Board board, int ply, boolean all, int hint) {
        if (moves[ply] == null) {
            moves[ply] = new int[MoveEncoding.MOST];
            ranks[ply] = new int[MoveEncoding.MOST];
        }
        counts[ply] = all ? MoveGenerator.all(board, moves[ply]) : MoveGenerator.loud(board, moves[ply]);
        for (int i = 0; i < counts[ply]; i++) {
            ranks[ply][i] = moves[ply][i] == hint ? HINT : rank(board, ply, moves[ply][i]);
        }
        return counts[ply];
    }

    /** Gives the move to try at this index. Most nodes need only the first few, so they are sorted as they are asked for. */
    int pick(int ply, int index) {
        int[] rank = ranks[ply];
        int best = index;
        for (int i = index + 1; i < counts[ply]; i++) {
            best = rank[i] > rank[best] ? i : best;
        }
        swap(rank, index, best);
        swap(moves[ply], index, best);
        return moves[ply][index];
    }

    /** Says whether the move picked at this index is a capture that loses material. */
    boolean isLosing(int ply, int index) {
        return ranks[ply][index] < -KILLER;
    }

    /** Notes the move that is about to be searched. */
    void follow(Board board, int ply, int move) {
        asked[ply + 1] = move == MoveEncoding.NONE ? 0 : (1 + arrival(board, move)) * ARRIVALS;
    }

    /** Says how much less deeply to try the move at this index, given the number of reasons to take it seriously. */
    int reduction(int ply, int index, int depth, int merits) {
        if (depth < 3 || index < 2) {
            return 0;
        }
        int record = isLosing(ply, index) ? 0 : Math.max(-BEST_RECORD, Math.min(BEST_RECORD, ranks[ply][index]));
        double plies = 1.5 + LOGARITHMS[depth] * LOGARITHMS[index] / 2.4 - 0.75 * merits - 1.5 * record / BEST_RECORD;
        return Math.max(0, Math.min(depth - 2, (int) plies));
    }

    /** Notes that the quiet move at this index refuted the last one, and that those before it did not. */
    void reward(Board board, int ply, int index, int depth) {
        int move = moves[ply][index];
        if (killers[ply][0] != move) {
            killers[ply][1] = killers[ply][0];
            killers[ply][0] = move;
        }
        int bonus = Math.min(1_600, 200 * depth - 100);
        for (int i = 0; i <= index; i++) {
            if (isQuiet(board, moves[ply][i])) {
                int slot = slot(board, moves[ply][i]);
                int answer = asked[ply] + arrival(board, moves[ply][i]);
                records[slot] += (i == index ? bonus : -bonus) - records[slot] * bonus / BEST_RECORD;
                answers[answer] = (short)
                        (answers[answer] + (i == index ? bonus : -bonus) - answers[answer] * bonus / BEST_RECORD);
            }
        }
    }

    private int rank(Board board, int ply, int move) {
        if (isQuiet(board, move)) {
            if (move == killers[ply][0] || move == killers[ply][1]) {
                return KILLER + (move == killers[ply][0] ? 1 : 0);
            }
            return records[slot(board, move)] + answers[asked[ply] + arrival(board, move)];
        }
        int prize = StaticExchange.worth(board.victim(move))
                + (MoveEncoding.promotion(move) == Piece.QUEEN ? StaticExchange.worth(Piece.QUEEN) : 0);
        boolean poor = MoveEncoding.promotes(move)
                ? MoveEncoding.promotion(move) != Piece.QUEEN
                : StaticExchange.loses(board, move, 0);
        return (poor ? -CAPTURE : CAPTURE) + 8 * prize - board.kindAt(MoveEncoding.from(move));
    }

    private static int arrival(Board board, int move) {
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
