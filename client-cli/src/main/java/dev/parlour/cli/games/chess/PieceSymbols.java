package dev.parlour.cli.games.chess;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Piece;
import java.util.Locale;

/** The pieces' symbols: outlined for White and solid for Black or, in ASCII, capitals for White. */
final class PieceSymbols {
    private PieceSymbols() {}

    static String of(int kind, int owner, boolean unicode) {
        String white = unicode ? "♙♘♗♖♕♔" : Piece.LETTERS;
        String black = unicode ? "♟♞♝♜♛♚" : Piece.LETTERS.toLowerCase(Locale.ROOT);
        return String.valueOf((owner == Board.WHITE ? white : black).charAt(kind));
    }
}
