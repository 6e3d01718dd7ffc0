package dev.parlour.cli.games.chess;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.room.RoomView;
import dev.parlour.games.chess.Chess;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Variant;
import java.util.Comparator;
import java.util.List;

/** The panel beside the board: the list of moves, and each player's name and captured pieces. */
final class ScoreSheet {
    private static final List<Integer> PIECE_VALUES = List.of(1, 3, 3, 5, 9, 0);
    private static final int SCROLL_ROWS = 5;

    /** How many rows of the list are hidden below it. */
    private int scrolled;

    void scroll(int direction) {
        scrolled = Math.max(0, scrolled - (direction * SCROLL_ROWS));
    }

    void scrollToEnd() {
        scrolled = 0;
    }

    void draw(Canvas canvas, RoomView roomView, ChessDiagram diagram, List<String> history, int near) {
        int height = canvas.height();
        drawPlayer(canvas.region(1, 0, canvas.width() - 2, 2), roomView, diagram, 1 - near);
        drawPlayer(canvas.region(1, height - 2, canvas.width() - 2, 2), roomView, diagram, near);
        Board start = roomView.room().options().as(Chess.Options.class).start();
        String title = start.variant() == Variant.RELAXED ? "Moves · relaxed rules" : "Moves";
        drawMoves(canvas.region(0, 2, canvas.width(), height - 4).frame(title, TextStyle.FAINT), start, history);
    }

    private void drawMoves(Canvas canvas, Board start, List<String> history) {
        int rows = (start.side() + history.size() + 1) / 2;
        int hidden = Math.max(0, rows - canvas.height());
        scrolled = Math.min(scrolled, hidden);
        int first = hidden - scrolled;
        int digits = Math.max(3, String.valueOf(start.moveNumber() + rows - 1).length());
        for (int row = first; row < rows; row++) {
            String number = String.valueOf(start.moveNumber() + row);
            canvas.write(0, row - first, " ".repeat(digits - number.length()) + number + ".", TextStyle.FAINT);
        }
        for (int ply = 0; ply < history.size(); ply++) {
            int place = start.side() + ply;
            boolean last = ply == history.size() - 1;
            canvas.write(
                    digits + 2 + (10 * (place % 2)),
                    (place / 2) - first,
                    (last ? "›" : " ") + history.get(ply),
                    last ? TextStyle.ACCENT.bold() : TextStyle.PLAIN);
        }
        canvas.right(0, first > 0 ? "↑" : "", TextStyle.FAINT);
        canvas.right(canvas.height() - 1, scrolled > 0 ? "↓" : "", TextStyle.FAINT);
    }

    private static void drawPlayer(Canvas canvas, RoomView roomView, ChessDiagram diagram, int side) {
        String king = PieceSymbols.of(Piece.KING, side, canvas.unicode());
        int x = canvas.write(0, 0, king + " " + ChessDiagram.COLOURS.get(side) + "  ", TextStyle.BOLD);
        canvas.write(x, 0, TextWidth.clip(roomView.name(side), canvas.width() - x - 5), TextStyle.PLAIN);
        int lead = material(diagram.board(), side) - material(diagram.board(), 1 - side);
        canvas.right(0, lead > 0 ? "+" + lead : "", TextStyle.GOOD);
        List<String> taken = diagram.captured()
                .chars()
                .filter(letter -> Character.isLowerCase(letter) == (side == Board.WHITE))
                .mapToObj(letter -> Piece.LETTERS.indexOf(Character.toUpperCase(letter)))
                .sorted(Comparator.reverseOrder())
                .map(kind -> PieceSymbols.of(kind, 1 - side, canvas.unicode()))
                .toList();
        if (!taken.isEmpty()) {
            int after = canvas.write(0, 1, "took ", TextStyle.FAINT);
            String gap = 2 * taken.size() <= canvas.width() - after ? " " : "";
            canvas.write(after, 1, String.join(gap, taken), TextStyle.PLAIN);
        }
    }

    private static int material(Board board, int side) {
        int sum = 0;
        for (int kind = 0; kind < PIECE_VALUES.size(); kind++) {
            sum += PIECE_VALUES.get(kind) * Long.bitCount(board.pieces(side, kind));
        }
        return sum;
    }
}
