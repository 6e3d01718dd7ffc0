package dev.parlour.games.chess.board;

import static dev.parlour.games.chess.board.Squares.bit;
import static dev.parlour.games.chess.board.Squares.first;

import java.util.Arrays;

/** Lists legal moves, for both variants. It works out checks and pins first, so that no move has to be tried. */
public final class MoveGenerator {
    private static final long ANYWHERE = -1L;

    private MoveGenerator() {}

    public static int[] legal(Board board) {
        int[] moves = new int[MoveEncoding.MAX_MOVES];
        return Arrays.copyOf(moves, all(board, moves));
    }

    /** Writes every legal move into an array, and gives their number. */
    public static int all(Board board, int[] moves) {
        return generate(board, moves, ANYWHERE, ANYWHERE);
    }

    /** Writes the legal captures and promotions into an array, and gives their number. */
    public static int capturesAndPromotions(Board board, int[] moves) {
        return generate(board, moves, board.ofSide(board.side() ^ 1), Squares.BACK_RANKS);
    }

    private static int generate(Board board, int[] moves, long wanted, long wantedSteps) {
        int us = board.side();
        if (board.pieces(us, Piece.KING) == 0) {
            return 0;
        }
        boolean kingMustBeSafe = board.variant() == Variant.STANDARD;
        int king = board.king(us);
        long occupied = board.occupied();
        long open = ~board.ofSide(us) & wanted;
        long checkers = kingMustBeSafe ? board.attackers(king, us ^ 1, occupied) : 0;
        int count = add(
                moves, 0, king, kingMustBeSafe ? safe(board, king, King.reach(king) & open) : King.reach(king) & open);
        if (Long.bitCount(checkers) > 1) {
            return count;
        }
        if (checkers == 0 && board.castlingRooks != 0) {
            long castled = (Castling.SHORT.isOpen(board) ? bit(king + 2) : 0)
                    | (Castling.LONG.isOpen(board) ? bit(king - 2) : 0);
            count = add(moves, count, king, castled & wanted);
        }
        long evasions = checkers == 0 ? ANYWHERE : checkers | Squares.between(king, first(checkers));
        long pinned = kingMustBeSafe ? pinned(board, king) : 0;
        for (long rest = board.ofSide(us) & ~bit(king); rest != 0; rest &= rest - 1) {
            int from = first(rest);
            long allowed = (pinned & bit(from)) == 0 ? evasions : evasions & Squares.line(king, from);
            count = switch (board.kindAt(from)) {
                case Piece.PAWN -> pawn(board, moves, count, from, allowed, wantedSteps);
                case Piece.KNIGHT -> add(moves, count, from, Knight.reach(from) & open & allowed);
                case Piece.BISHOP -> add(moves, count, from, Bishop.reach(from, occupied) & open & allowed);
                case Piece.ROOK -> add(moves, count, from, Rook.reach(from, occupied) & open & allowed);
                default -> add(moves, count, from, Queen.reach(from, occupied) & open & allowed);
            };
        }
        return count;
    }

    private static int pawn(Board board, int[] moves, int start, int from, long allowed, long wantedSteps) {
        int us = board.side();
        long captures = Pawn.captures(bit(from), us);
        long steps = Pawn.steps(from, us, board.occupied(), board.variant()) & wantedSteps;
        long targets = (steps | (captures & board.ofSide(us ^ 1))) & allowed;
        if ((captures & board.enPassantTarget()) != 0 && mayCaptureEnPassant(board, from)) {
            targets |= board.enPassantTarget();
        }
        if ((targets & Squares.BACK_RANKS) == 0) {
            return add(moves, start, from, targets);
        }
        int least = board.variant() == Variant.STANDARD ? Piece.KNIGHT : Piece.QUEEN;
        int count = start;
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            for (int kind = Piece.QUEEN; kind >= least; kind--) {
                moves[count++] = MoveEncoding.promoting(MoveEncoding.of(from, first(rest)), kind);
            }
        }
        return count;
    }

    /** En passant removes two pawns from one rank, which the pin test misses, so the move is tried out. */
    static boolean mayCaptureEnPassant(Board board, int from) {
        long taken = bit(board.enPassant ^ 8);
        long occupied = (board.occupied() ^ bit(from) ^ taken) | board.enPassantTarget();
        return (board.attackers(board.king(board.side()), board.side() ^ 1, occupied) & ~taken) == 0;
    }

    private static long safe(Board board, int king, long squares) {
        long occupied = board.occupied() ^ bit(king);
        long safe = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            if (board.attackers(first(rest), board.side() ^ 1, occupied) == 0) {
                safe |= Long.lowestOneBit(rest);
            }
        }
        return safe;
    }

    private static long pinned(Board board, int king) {
        long enemies = board.ofSide(board.side() ^ 1);
        long queens = board.ofKind(Piece.QUEEN);
        long snipers = enemies
                & ((Rook.reach(king, enemies) & (board.ofKind(Piece.ROOK) | queens))
                        | (Bishop.reach(king, enemies) & (board.ofKind(Piece.BISHOP) | queens)));
        long pinned = 0;
        for (; snipers != 0; snipers &= snipers - 1) {
            long blockers = Squares.between(king, first(snipers)) & board.occupied();
            if (Long.bitCount(blockers) == 1) {
                pinned |= blockers;
            }
        }
        return pinned;
    }

    private static int add(int[] moves, int start, int from, long targets) {
        int count = start;
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            moves[count++] = MoveEncoding.of(from, first(rest));
        }
        return count;
    }
}
