package dev.parlour.cli.games.chess;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.games.chess.ChessView;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;
import java.util.List;

/**
 * The board, with {@code near}'s side at the bottom. Light squares are drawn in inverse, so that the chequer is still
 * there without colour.
 *
 * @param partialMove the start of the player's move, in UCI
 * @param moves the player's moves that begin so
 * @param premove the squares of the move that waits for the player's turn
 * @param cursor a square, or {@link Squares#NONE}
 */
record BoardPicture(
        Board board, ChessView view, int near, String partialMove, List<String> moves, long premove, int cursor) {
    private static final int MARGIN = 2;
    private static final int BLACK = 16;

    /** The columns and rows of one square. */
    record Size(int columns, int rows) {
        static final Size SMALL = new Size(5, 2);
        static final Size LARGE = new Size(7, 3);

        int width() {
            return MARGIN + (8 * columns);
        }

        /** An even number of rows has no middle row for the piece, so such squares are shifted half a row down. */
        boolean hasSharedRows() {
            return rows % 2 == 0;
        }

        int height() {
            return (8 * rows) + (hasSharedRows() ? 2 : 1);
        }
    }

    void draw(Canvas canvas, Size size) {
        for (int column = 0; column < 8; column++) {
            Canvas file = canvas.region(MARGIN + (column * size.columns()), 0, size.columns(), size.height());
            for (int row = 0; row < 8; row++) {
                drawSquare(file.region(0, row * size.rows(), size.columns(), size.rows()), at(column, row));
            }
            if (size.hasSharedRows() && canvas.unicode()) {
                drawSharedRows(file, column, size);
            }
            file.centre(size.height() - 1, Squares.name(at(column, 0)).substring(0, 1), TextStyle.FAINT);
        }
        for (int row = 0; row < 8; row++) {
            canvas.write(0, (row * size.rows()) + 1, Squares.name(at(0, row)).substring(1), TextStyle.FAINT);
        }
    }

    private void drawSquare(Canvas canvas, int square) {
        TextStyle style = isLight(square)
                ? TextStyle.of(background(square)).on(BLACK).inverse()
                : TextStyle.of(BLACK).on(background(square));
        SquareHighlight highlight = highlightOf(square);
        int kind = board.kindAt(square);
        String empty = highlight == SquareHighlight.TARGET ? "•" : " ";
        String symbol = kind == Piece.NONE ? empty : PieceSymbols.of(kind, board.ownerOf(square), canvas.unicode());
        canvas.fill(style);
        canvas.draggable(new BoardMouse.Square(square));
        canvas.centre(
                1,
                (square == cursor ? "[%s%s%s]" : "%s%s%s").formatted(highlight.before, symbol, highlight.after),
                style);
    }

    /** Draws the rows that two squares share, with the light one as the half block. */
    private void drawSharedRows(Canvas file, int column, Size size) {
        String upper = "▀".repeat(size.columns());
        String lower = "▄".repeat(size.columns());
        file.write(0, 0, lower, TextStyle.of(background(at(column, 0))));
        for (int row = 1; row < 8; row++) {
            int above = at(column, row - 1);
            int below = at(column, row);
            TextStyle style = isLight(above)
                    ? TextStyle.of(background(above)).on(background(below))
                    : TextStyle.of(background(below)).on(background(above));
            file.write(0, row * size.rows(), isLight(above) ? upper : lower, style);
        }
        file.write(0, 8 * size.rows(), upper, TextStyle.of(background(at(column, 7))));
    }

    private int at(int column, int row) {
        return near == Board.WHITE ? Squares.at(column, 7 - row) : Squares.at(7 - column, row);
    }

    private int background(int square) {
        return isLight(square) ? highlightOf(square).onLight : highlightOf(square).onDark;
    }

    private static boolean isLight(int square) {
        return (Squares.DARK & Squares.bit(square)) == 0;
    }

    private SquareHighlight highlightOf(int square) {
        String name = Squares.name(square);
        if (partialMove.startsWith(name)) {
            return SquareHighlight.PICKED;
        }
        if (moves.stream().anyMatch(move -> move.startsWith(name, 2))) {
            return board.kindAt(square) == Piece.NONE ? SquareHighlight.TARGET : SquareHighlight.CAPTURE;
        }
        if ((premove & Squares.bit(square)) != 0) {
            return SquareHighlight.PREMOVE;
        }
        if (view.check() && square == board.king(board.side())) {
            return SquareHighlight.CHECK;
        }
        String last = view.lastMove();
        return last != null && last.contains(name) ? SquareHighlight.LAST_MOVE : SquareHighlight.NONE;
    }
}
