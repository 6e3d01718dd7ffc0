package dev.parlour.games.chess.engine;

import static dev.parlour.games.chess.board.Squares.bit;
import static dev.parlour.games.chess.board.Squares.file;
import static dev.parlour.games.chess.board.Squares.first;
import static dev.parlour.games.chess.board.Squares.rank;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Pawn;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;

/** Counts one side's terms of pawn structure, passed pawns and the king's shelter. */
final class PawnTerms {

    private PawnTerms() {}

    static void count(Board board, int us, long attacked, int sign, TermCollector collector) {
        long own = board.pieces(us, Piece.PAWN);
        long theirs = board.pieces(us ^ 1, Piece.PAWN);
        long guarded = Pawn.captures(own, us);
        long halted = Pawn.forward(Pawn.captures(theirs, us ^ 1), us ^ 1);
        int orientation = NetworkInputs.orientation(board, us);
        collector.add(EvaluationTerm.MATERIAL, Piece.PAWN, sign * Long.bitCount(own));
        for (long rest = own; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            int rank = rank(square ^ orientation);
            long file = Squares.FILE_A << file(square);
            long beside = beside(file);
            long ahead = ahead(square, us);
            int open = (theirs & file & ahead) == 0 ? 1 : 0;
            collector.add(EvaluationTerm.PLACING, square ^ orientation, sign);
            if ((own & beside) == 0) {
                collector.add(EvaluationTerm.ISOLATED, open, sign);
            } else if ((own & beside & ~ahead) == 0 && (halted & bit(square)) != 0) {
                collector.add(EvaluationTerm.BACKWARD, open, sign);
            }
            collector.add(EvaluationTerm.GUARDED_PAWN, rank, (guarded & bit(square)) == 0 ? 0 : sign);
            collector.add(EvaluationTerm.PHALANX, rank, (own & beside(bit(square))) == 0 ? 0 : sign);
            if ((own & file & ahead) != 0) {
                collector.add(EvaluationTerm.DOUBLED, 0, sign);
            } else if ((theirs & (file | beside) & ahead) == 0) {
                passed(board, us, square, attacked, sign, collector);
            }
        }
        shelter(board, us, sign, collector);
    }

    private static void passed(Board board, int us, int square, long attacked, int sign, TermCollector collector) {
        int rank = rank(square ^ (56 * us));
        long step = Pawn.forward(bit(square), us);
        int freedom = (step & board.occupied()) != 0 ? 0 : (step & attacked) != 0 ? 1 : 2;
        collector.add(EvaluationTerm.PASSED, freedom * 8 + rank, sign);
        collector.add(EvaluationTerm.OWN_KING_FROM_PASSER, rank, sign * distance(board.king(us), first(step)));
        collector.add(EvaluationTerm.OTHER_KING_FROM_PASSER, rank, sign * distance(board.king(us ^ 1), first(step)));
        boolean onlyPawns = (board.ofSide(us ^ 1) & ~board.ofKind(Piece.PAWN) & ~board.ofKind(Piece.KING)) == 0;
        int queening = (56 + file(square)) ^ (56 * us);
        if (onlyPawns && Math.min(5, 7 - rank) < distance(board.king(us ^ 1), queening) - (sign > 0 ? 0 : 1)) {
            collector.add(EvaluationTerm.UNSTOPPABLE, 0, sign);
        }
    }

    private static void shelter(Board board, int us, int sign, TermCollector collector) {
        int king = board.king(us);
        int mirror = NetworkInputs.orientation(board, us) & 7;
        int middle = Math.min(6, file(king) ^ mirror);
        long front = ~ahead(king, us ^ 1);
        for (int index = 0; index < 3; index++) {
            long file = (Squares.FILE_A << ((middle - 1 + index) ^ mirror)) & front;
            collector.add(EvaluationTerm.SHELTER, index * 8 + nearest(file & board.pieces(us, Piece.PAWN), us), sign);
            collector.add(EvaluationTerm.STORM, index * 8 + nearest(file & board.pieces(us ^ 1, Piece.PAWN), us), sign);
        }
    }

    private static int nearest(long pawns, int us) {
        return pawns == 0 ? 0 : rank(first(us == Board.WHITE ? pawns : Long.reverseBytes(pawns)));
    }

    static long beside(long squares) {
        return ((squares << 1) & ~Squares.FILE_A) | ((squares >>> 1) & ~Squares.FILE_H);
    }

    /** Gives the ranks beyond a square, as a side sees them. */
    static long ahead(int square, int side) {
        return side == Board.WHITE ? -256L << (square & 56) : bit(square & 56) - 1;
    }

    static int distance(int a, int b) {
        return Math.max(Math.abs(file(a) - file(b)), Math.abs(rank(a) - rank(b)));
    }
}
