package dev.parlour.games.chess.notation;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Castling;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.MoveGenerator;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;

/** Writes moves in standard algebraic notation. */
public final class San {
    private San() {}

    /** Writes the number of the move that is due: {@code 12.} for White, {@code 12...} for Black. */
    public static String number(Board board) {
        return board.moveNumber() + (board.side() == Board.WHITE ? "." : "...");
    }

    public static String write(Board board, int move) {
        if (move == MoveEncoding.NONE) {
            return "--";
        }
        Board next = board.after(move);
        String check = MoveGenerator.legal(next).length == 0 ? "#" : "+";
        return plain(board, move) + (next.inCheck() ? check : "");
    }

    private static String plain(Board board, int move) {
        if (board.castles(move)) {
            return Castling.towards(MoveEncoding.to(move)) == Castling.SHORT ? "O-O" : "O-O-O";
        }
        int kind = board.kindAt(MoveEncoding.from(move));
        boolean takes = board.victim(move) != Piece.NONE;
        String target = (takes ? "x" : "") + Squares.name(MoveEncoding.to(move));
        if (kind != Piece.PAWN) {
            return Piece.LETTERS.charAt(kind) + origin(board, move) + target;
        }
        String file = takes ? Squares.name(MoveEncoding.from(move)).substring(0, 1) : "";
        return file
                + target
                + (MoveEncoding.promotes(move) ? "=" + Piece.LETTERS.charAt(MoveEncoding.promotion(move)) : "");
    }

    /** Gives as much of the starting square as is needed to tell the move from others to the same square. */
    private static String origin(Board board, int move) {
        int from = MoveEncoding.from(move);
        boolean rival = false;
        boolean sameFile = false;
        boolean sameRank = false;
        for (int other : MoveGenerator.legal(board)) {
            int there = MoveEncoding.from(other);
            if (there != from
                    && MoveEncoding.to(other) == MoveEncoding.to(move)
                    && board.kindAt(there) == board.kindAt(from)) {
                rival = true;
                sameFile |= Squares.file(there) == Squares.file(from);
                sameRank |= Squares.rank(there) == Squares.rank(from);
            }
        }
        return rival ? Squares.name(from).substring(sameFile && !sameRank ? 1 : 0, sameFile ? 2 : 1) : "";
    }
}
