package dev.parlour.games.chess.notation;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;

/**
 * A move as far as its text specifies it, which may fit several legal moves or none.
 *
 * @param kind of the piece that moves, or {@link Piece#NONE} if only its square is given
 * @param origins the squares that it may start from
 * @param becomes the kind of a promotion, or {@link Piece#NONE}
 */
record PartialMove(int kind, long origins, int to, int becomes) {

    boolean fits(Board board, int move) {
        return MoveEncoding.to(move) == to
                && (origins & Squares.bit(MoveEncoding.from(move))) != 0
                && (kind == Piece.NONE || board.kindAt(MoveEncoding.from(move)) == kind)
                && (becomes == Piece.NONE || MoveEncoding.promotion(move) == becomes);
    }

    boolean namesItsSquare() {
        return Long.bitCount(origins) == 1;
    }
}
