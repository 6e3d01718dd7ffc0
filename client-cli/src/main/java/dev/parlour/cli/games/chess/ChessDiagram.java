package dev.parlour.cli.games.chess;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;
import dev.parlour.games.chess.notation.San;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A chess position in text, with capitals for White.
 *
 * @param lastMove as it is shown, or empty
 * @param captured the letters of the pieces that have left the board
 */
record ChessDiagram(Board board, String lastMove, String captured) {
    static final List<String> COLOURS = List.of("White", "Black");

    static ChessDiagram of(Board start) {
        return new ChessDiagram(start, "", "");
    }

    ChessDiagram after(int move) {
        if (move == MoveEncoding.NONE) {
            return new ChessDiagram(board.after(move), San.number(board) + " -- (a pass)", captured);
        }
        int victim = board.victim(move);
        return new ChessDiagram(
                board.after(move),
                "%s %s (%s to %s)"
                        .formatted(
                                San.number(board),
                                San.write(board, move),
                                Squares.name(MoveEncoding.from(move)),
                                Squares.name(MoveEncoding.to(move))),
                victim == Piece.NONE ? captured : captured + PieceSymbols.of(victim, board.side() ^ 1, false));
    }

    /** Draws the board with one side at the bottom, followed by the captures, the last move and any check. */
    List<String> lines(int side) {
        int flip = side == Board.WHITE ? 0 : 7;
        String files = side == Board.WHITE ? "    a b c d e f g h" : "    h g f e d c b a";
        List<String> lines = new ArrayList<>(List.of(files));
        for (int row = 7; row >= 0; row--) {
            int rank = row ^ flip;
            StringBuilder line = new StringBuilder((rank + 1) + " |");
            for (int column = 0; column < 8; column++) {
                int square = Squares.at(column ^ flip, rank);
                int kind = board.kindAt(square);
                line.append(' ').append(kind == Piece.NONE ? "." : PieceSymbols.of(kind, board.ownerOf(square), false));
            }
            lines.add(line + " | " + (rank + 1));
        }
        lines.add(files);
        if (!captured.isEmpty()) {
            lines.add("Captured: "
                    + captured.chars().sorted().mapToObj(Character::toString).collect(Collectors.joining(" ")));
        }
        if (!lastMove.isEmpty()) {
            lines.add("Last move: " + lastMove);
        }
        if (board.inCheck()) {
            lines.add(checkNotice());
        }
        return lines;
    }

    String checkNotice() {
        return COLOURS.get(board.side()) + " is in check.";
    }
}
