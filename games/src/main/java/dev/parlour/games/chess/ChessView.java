package dev.parlour.games.chess;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.MoveGenerator;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game of chess, the same for everyone.
 *
 * @param legal the moves of the side to move, in UCI
 * @param lastMove in UCI
 * @param history every move so far, in SAN
 */
public record ChessView(
        String fen,
        List<String> legal,
        boolean check,
        @Nullable String lastMove,
        List<String> history) {

    /** Shows a position, with no legal moves if the game is over. */
    public static ChessView of(Board board, int lastMove, List<String> history, boolean over) {
        List<String> legal = over
                ? List.of()
                : Arrays.stream(MoveGenerator.legal(board))
                        .mapToObj(MoveEncoding::uci)
                        .sorted()
                        .toList();
        return new ChessView(
                Fen.write(board),
                legal,
                board.inCheck(),
                lastMove == MoveEncoding.NONE ? null : MoveEncoding.uci(lastMove),
                history);
    }
}
