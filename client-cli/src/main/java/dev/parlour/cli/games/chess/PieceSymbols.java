package dev.parlour.cli.games.chess;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Piece;
import java.util.Locale;

/** Pieces as a book prints them, White in outline and Black solid; or else as letters, White in capitals. */
final class PieceSymbols {
    private PieceSymbols() {}

    static String of(int kind, int owner, boolean unicode) {
        String white = unicode ? "♙♘♗♖♕♔" : Piece.LETTERS;
        String black = unicode ? "♟♞♝♜♛♚" : Piece.LETTERS.toLowerCase(Locale.ROOT);
        return String.valueOf((owner == Board.WHITE ? white : black).charAt(kind));
    }
}
