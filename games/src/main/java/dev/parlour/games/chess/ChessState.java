package dev.parlour.games.chess;

import dev.parlour.game.Status;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.MoveGenerator;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.notation.San;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The state of a game.
 *
 * @param repeatable the positions since the last capture or pawn move, this one included
 */
record ChessState(Board board, int lastMove, List<String> history, List<String> repeatable) {
    static final String INSUFFICIENT_MATERIAL = "insufficient_material";

    private static final int FIFTY_MOVES = 100;

    static ChessState from(Board board) {
        return new ChessState(board, MoveEncoding.NONE, List.of(), List.of(Fen.repetitionKey(board)));
    }

    ChessState after(int move) {
        Board next = board.after(move);
        List<String> earlier = next.halfmoveClock() == 0 ? List.of() : repeatable;
        return new ChessState(
                next, move, with(history, San.write(board, move)), with(earlier, Fen.repetitionKey(next)));
    }

    Status status() {
        int side = board.side();
        if (board.pieces(side, Piece.KING) == 0) {
            return Status.won(side ^ 1, "king_taken");
        }
        if (MoveGenerator.legal(board).length == 0) {
            return board.inCheck() ? Status.won(side ^ 1, "checkmate") : Status.drawn("stalemate");
        }
        if (board.isDead()) {
            return Status.drawn(INSUFFICIENT_MATERIAL);
        }
        if (Collections.frequency(repeatable, repeatable.get(repeatable.size() - 1)) >= 3) {
            return Status.drawn("repetition");
        }
        return board.halfmoveClock() >= FIFTY_MOVES ? Status.drawn("fifty_moves") : Status.toMove(side);
    }

    private static List<String> with(List<String> list, String last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
