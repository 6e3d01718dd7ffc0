package dev.parlour.games.chess.engine;

import static dev.parlour.games.chess.board.Squares.bit;
import static dev.parlour.games.chess.board.Squares.file;
import static dev.parlour.games.chess.board.Squares.first;
import static java.lang.Long.bitCount;

import dev.parlour.games.chess.board.Bishop;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.King;
import dev.parlour.games.chess.board.Knight;
import dev.parlour.games.chess.board.Pawn;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Queen;
import dev.parlour.games.chess.board.Rook;
import dev.parlour.games.chess.board.Squares;

/** Counts each {@link EvaluationTerm} in a position. It leaves the pawns' terms to {@link PawnTerms}. */
final class TermCounter {

    private static final EvaluationTerm[] MOBILITY = {
        EvaluationTerm.KNIGHT_MOBILITY,
        EvaluationTerm.BISHOP_MOBILITY,
        EvaluationTerm.ROOK_MOBILITY,
        EvaluationTerm.QUEEN_MOBILITY
    };
    private static final int KINDS = 8;
    private static final int ANY = 6;
    private static final int TWICE = 7;

    private final TermCollector collector;

    /** By side, the squares that each kind attacks, then those that any does, and those that two do. */
    private final long[] attacks = new long[2 * KINDS];

    TermCounter(TermCollector collector) {
        this.collector = collector;
    }

    void of(Board board) {
        int mover = board.side();

        for (int side = 0; side < 2; side++) {
            pieces(board, side, side == mover ? 1 : -1);
        }
        for (int side = 0; side < 2; side++) {
            int sign = side == mover ? 1 : -1;
            PawnTerms.count(board, side, attacks[(side ^ 1) * KINDS + ANY], sign, collector);
            threats(board, side, sign);
            kingSafety(board, side, sign);
        }
    }

    private void pieces(Board board, int us, int sign) {
        long ownPawns = board.pieces(us, Piece.PAWN);
        long guarded = Pawn.captures(board.pieces(us ^ 1, Piece.PAWN), us ^ 1);
        long blocked = ownPawns & Pawn.forward(board.occupied(), us ^ 1);
        long useful = ~(guarded | blocked | board.pieces(us, Piece.KING));
        long zone = zone(board, us ^ 1);
        int orientation = NetworkInputs.orientation(board, us);
        int pawns = bitCount(board.ofKind(Piece.PAWN));
        attacks[us * KINDS + Piece.PAWN] = Pawn.captures(ownPawns, us);
        attacks[us * KINDS + Piece.KING] = King.reach(board.king(us));
        long any = attacks[us * KINDS + Piece.PAWN] | attacks[us * KINDS + Piece.KING];
        long twice = attacks[us * KINDS + Piece.PAWN] & attacks[us * KINDS + Piece.KING];
        int attackers = 0;
        for (int kind = Piece.KNIGHT; kind <= Piece.QUEEN; kind++) {
            long all = 0;
            for (long rest = board.pieces(us, kind); rest != 0; rest &= rest - 1) {
                int square = first(rest);
                long reach = reach(board, us, kind, square);
                twice |= any & reach;
                any |= reach;
                all |= reach;
                attackers += (reach & zone) == 0 ? 0 : 1;
                collector.add(EvaluationTerm.PLACING, kind * 64 + (square ^ orientation), sign);
                collector.add(MOBILITY[kind - Piece.KNIGHT], bitCount(reach & useful), sign);
                collector.add(EvaluationTerm.KING_ZONE, kind, sign * bitCount(reach & zone));
                piecePlacement(board, us, kind, square, blocked, sign);
            }
            attacks[us * KINDS + kind] = all;
            collector.add(EvaluationTerm.MATERIAL, kind, sign * bitCount(board.pieces(us, kind)));
            collector.add(EvaluationTerm.AMONG_PAWNS, kind, sign * bitCount(board.pieces(us, kind)) * (pawns - 10));
        }
        attacks[us * KINDS + ANY] = any;
        attacks[us * KINDS + TWICE] = twice;
        collector.add(EvaluationTerm.PLACING, Piece.KING * 64 + (board.king(us) ^ orientation), sign);
        collector.add(EvaluationTerm.BISHOP_PAIR, 0, bitCount(board.pieces(us, Piece.BISHOP)) > 1 ? sign : 0);
        collector.add(
                EvaluationTerm.KING_ATTACKERS,
                (board.pieces(us, Piece.QUEEN) == 0 ? 0 : 5) + Math.min(4, attackers),
                sign);
    }

    /** Gives a piece's attacks, with x-rays through its own side's queens, and for a rook through other rooks. */
    private static long reach(Board board, int us, int kind, int square) {
        long occupied = board.occupied();
        return switch (kind) {
            case Piece.KNIGHT -> Knight.reach(square);
            case Piece.BISHOP -> Bishop.reach(square, occupied ^ board.pieces(us, Piece.QUEEN));
            case Piece.ROOK ->
                Rook.reach(square, occupied ^ board.pieces(us, Piece.ROOK) ^ board.pieces(us, Piece.QUEEN));
            default -> Queen.reach(square, occupied);
        };
    }

    private void piecePlacement(Board board, int us, int kind, int square, long blocked, int sign) {
        long own = board.pieces(us, Piece.PAWN);
        long file = Squares.FILE_A << file(square);
        if (kind == Piece.ROOK && (file & own) == 0) {
            collector.add(EvaluationTerm.ROOK_ON_FILE, (file & board.ofKind(Piece.PAWN)) == 0 ? 1 : 0, sign);
        }
        if (kind == Piece.BISHOP) {
            long colour = (bit(square) & Squares.DARK) == 0 ? ~Squares.DARK : Squares.DARK;
            collector.add(EvaluationTerm.BISHOPS_PAWNS, 0, sign * bitCount(own & ~blocked & colour));
            collector.add(EvaluationTerm.BISHOPS_PAWNS, 1, sign * bitCount(blocked & colour));
        }
        int rank = Squares.rank(square ^ (56 * us));
        if (kind <= Piece.BISHOP
                && rank >= 3
                && rank <= 5
                && (PawnTerms.beside(file) & PawnTerms.ahead(square, us) & board.pieces(us ^ 1, Piece.PAWN)) == 0) {
            collector.add(
                    EvaluationTerm.OUTPOST,
                    2 * (kind - Piece.KNIGHT) + ((attacks[us * KINDS + Piece.PAWN] & bit(square)) == 0 ? 0 : 1),
                    sign);
        }
    }

    private void threats(Board board, int us, int sign) {
        int own = us * KINDS;
        int other = (us ^ 1) * KINDS;
        int waiting = sign > 0 ? 0 : 1;
        long targets = board.ofSide(us ^ 1) & ~board.ofKind(Piece.KING);
        long pieces = targets & ~board.ofKind(Piece.PAWN);
        long loose = pieces | (targets & ~attacks[other + Piece.PAWN]);
        attacked(board, attacks[own + Piece.PAWN] & pieces, waiting * 3, sign);
        attacked(board, (attacks[own + Piece.KNIGHT] | attacks[own + Piece.BISHOP]) & loose, waiting * 3 + 1, sign);
        attacked(board, attacks[own + Piece.ROOK] & loose, waiting * 3 + 2, sign);
        long hanging = targets & attacks[own + ANY] & ~attacks[other + ANY];
        collector.add(EvaluationTerm.HANGING, 2 * waiting, sign * bitCount(hanging & ~pieces));
        collector.add(EvaluationTerm.HANGING, 2 * waiting + 1, sign * bitCount(hanging & pieces));
        long steps = Pawn.forward(board.pieces(us, Piece.PAWN), us)
                & ~board.occupied()
                & ~attacks[other + Piece.PAWN]
                & (attacks[own + ANY] | ~attacks[other + ANY]);
        collector.add(EvaluationTerm.PAWN_PUSH_THREAT, 0, sign * bitCount(Pawn.captures(steps, us) & pieces));
    }

    private void attacked(Board board, long victims, int attacker, int sign) {
        for (long rest = victims; rest != 0; rest &= rest - 1) {
            collector.add(EvaluationTerm.THREAT, attacker * 6 + board.kindAt(first(rest)), sign);
        }
    }

    private void kingSafety(Board board, int us, int sign) {
        int own = us * KINDS;
        int other = (us ^ 1) * KINDS;
        int king = board.king(us ^ 1);
        long weak =
                attacks[own + ANY] & ~attacks[other + TWICE] & (~attacks[other + ANY] | attacks[other + Piece.KING]);
        long safe = ~board.ofSide(us) & (~attacks[other + ANY] | (weak & attacks[own + TWICE]));
        long straight = Rook.reach(king, board.occupied()) & safe;
        long diagonal = Bishop.reach(king, board.occupied()) & safe;
        safeCheck(Piece.KNIGHT, Knight.reach(king) & safe, own, sign);
        safeCheck(Piece.BISHOP, diagonal, own, sign);
        safeCheck(Piece.ROOK, straight, own, sign);
        safeCheck(Piece.QUEEN, straight | diagonal, own, sign);
        collector.add(
                EvaluationTerm.KING_WEAKNESSES,
                (board.pieces(us, Piece.QUEEN) == 0 ? 0 : 6) + Math.min(5, bitCount(weak & zone(board, us ^ 1))),
                sign);
    }

    private void safeCheck(int kind, long checkingSquares, int own, int sign) {
        collector.add(EvaluationTerm.SAFE_CHECK, kind, (checkingSquares & attacks[own + kind]) == 0 ? 0 : sign);
    }

    private static long zone(Board board, int side) {
        long around = King.reach(board.king(side));
        return around | Pawn.forward(around, side);
    }
}
