package dev.parlour.games.chess.engine;

import static dev.parlour.games.chess.board.Squares.file;
import static dev.parlour.games.chess.board.Squares.rank;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;

/**
 * Evaluates a quiet position for the side to move, in centipawns, as the mean of a hand-written evaluation and a small
 * neural network. They make different errors, and together play much better than either does alone.
 */
final class Evaluation implements TermCollector {

    static final int FULL_PHASE = 24;

    private static final int TEMPO = 10;
    private static final int MAX_SCORE = 5_000;

    /** In a middle game where the network's score is beyond this, the hand-written terms are skipped. */
    private static final int LAZY_THRESHOLD = 650;

    private static final int[] PHASE = {0, 1, 1, 2, 4, 0};

    private final TermCounter counter = new TermCounter(this);
    private final NetworkEvaluator network = new NetworkEvaluator();

    /** Recent scores. Each entry holds the upper half of a position's key, and its score. */
    private final long[] cache = new long[1 << 14];

    private int total;

    @Override
    public void add(EvaluationTerm term, int index, int count) {
        total += TermWeights.of(term, index) * count;
    }

    int of(Board board) {
        long key = board.key();
        int at = (int) key & (cache.length - 1);
        if ((cache[at] ^ key) >>> 32 != 0) {
            cache[at] = (key & (-1L << 32)) | Integer.toUnsignedLong(evaluate(board));
        }
        return (int) cache[at] * (200 - Math.min(100, board.halfmoveClock())) / 200 + TEMPO;
    }

    private int evaluate(Board board) {
        int networkScore = Math.max(-MAX_SCORE, Math.min(MAX_SCORE, network.of(board)));
        int score = Math.abs(networkScore) > LAZY_THRESHOLD && phase(board) > FULL_PHASE / 3
                ? networkScore
                : (networkScore + termScore(board)) / 2;
        return isSpecialEndgame(board) ? scaleEndgame(board, score) : score;
    }

    private int termScore(Board board) {
        total = 0;
        counter.of(board);
        int phase = phase(board);
        return (TermWeights.middleGame(total) * phase + TermWeights.ending(total) * (FULL_PHASE - phase)) / FULL_PHASE;
    }

    /** Gives the game phase, from 0 with only kings and pawns to {@link #FULL_PHASE} with all the pieces. */
    static int phase(Board board) {
        return Math.min(FULL_PHASE, phaseWeight(board, 0) + phaseWeight(board, 1));
    }

    /** Says whether the score needs an endgame correction: a side has no pawns, or only opposite bishops remain. */
    static boolean isSpecialEndgame(Board board) {
        return board.pieces(0, Piece.PAWN) == 0 || board.pieces(1, Piece.PAWN) == 0 || hasOnlyOppositeBishops(board);
    }

    private static int scaleEndgame(Board board, int score) {
        int leader = score > 0 ? board.side() : board.side() ^ 1;
        int ahead = phaseWeight(board, leader) - phaseWeight(board, leader ^ 1);
        if (board.pieces(leader, Piece.PAWN) == 0 && ahead <= 1) {
            return score / 8; // With no pawns, a minor piece more does not win.
        }
        if (hasOnlyOppositeBishops(board) || (ahead <= 0 && Long.bitCount(board.ofKind(Piece.PAWN)) == 1)) {
            return score / 2;
        }
        if (ahead >= 2 && phaseWeight(board, leader ^ 1) <= 2 && board.pieces(leader ^ 1, Piece.PAWN) == 0) {
            int king = board.king(leader ^ 1);
            int central = Math.min(file(king), 7 - file(king)) + Math.min(rank(king), 7 - rank(king));
            return score
                    + Integer.signum(score)
                            * (25 * (6 - central) + 25 * (7 - PawnTerms.distance(king, board.king(leader))));
        }
        return score;
    }

    private static boolean hasOnlyOppositeBishops(Board board) {
        long bishops = board.ofKind(Piece.BISHOP);
        return Long.bitCount(bishops & Squares.DARK) == 1
                && Long.bitCount(bishops) == 2
                && phaseWeight(board, 0) == 1
                && phaseWeight(board, 1) == 1;
    }

    private static int phaseWeight(Board board, int side) {
        int phaseWeight = 0;
        for (int kind = Piece.KNIGHT; kind <= Piece.QUEEN; kind++) {
            phaseWeight += PHASE[kind] * Long.bitCount(board.pieces(side, kind));
        }
        return phaseWeight;
    }
}
