package dev.parlour.games.chess.engine;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;

/** Static exchange evaluation: what a move gains once both sides have captured on its square, cheapest piece first. */
final class StaticExchange {
    /** The value of each kind of piece in centipawns, and 0 for an empty square. */
    private static final int[] VALUES = {100, 325, 325, 500, 950, 10_000, 0};

    private StaticExchange() {}

    static int value(int kind) {
        return VALUES[kind];
    }

    /** Says whether a move loses more than {@code margin} centipawns in the exchange. */
    static boolean loses(Board board, int move, int margin) {
        int won = VALUES[board.victim(move)] + margin;
        int risked = VALUES[board.kindAt(MoveEncoding.from(move))];
        long occupied = board.occupied() ^ Squares.bit(MoveEncoding.from(move));
        return won < risked && won < gain(board, MoveEncoding.to(move), board.side() ^ 1, occupied, risked);
    }

    /** Gives what a side gains by capturing on a square, or 0 if it does better not to capture. */
    private static int gain(Board board, int square, int side, long occupied, int victimValue) {
        long attackers = board.attackers(square, side, occupied) & occupied;
        for (int kind = Piece.PAWN; attackers != 0 && kind <= Piece.KING; kind++) {
            long cheapest = Long.lowestOneBit(attackers & board.ofKind(kind));
            if (cheapest != 0) {
                return Math.max(0, victimValue - gain(board, square, side ^ 1, occupied ^ cheapest, VALUES[kind]));
            }
        }
        return 0;
    }
}
