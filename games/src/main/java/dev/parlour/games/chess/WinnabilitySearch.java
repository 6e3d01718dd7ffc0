package dev.parlour.games.chess;

import dev.parlour.game.Status;
import dev.parlour.games.chess.board.MoveGenerator;
import java.util.List;

/**
 * Decides whether a side could still win by any series of legal moves. The answer is no only if every line soon ends
 * the game otherwise or leaves that side without winning material. The search runs on an event loop, so it is small,
 * and says yes when it reaches either of its limits.
 */
final class WinnabilitySearch {
    private static final int MAX_PLIES = 12;
    private static final int MAX_POSITIONS = 500;

    private final int side;
    private int positions;

    private WinnabilitySearch(int side) {
        this.side = side;
    }

    static boolean couldWin(ChessState state, int side) {
        // The history is left out because each move would copy it.
        ChessState start = new ChessState(state.board(), state.lastMove(), List.of(), state.repeatable());
        return new WinnabilitySearch(side).search(start, 0);
    }

    private boolean search(ChessState state, int ply) {
        if (++positions > MAX_POSITIONS) {
            return true;
        }
        if (state.status() instanceof Status.Over over) {
            return Integer.valueOf(side).equals(over.winner());
        }
        if (!state.board().hasWinningMaterial(side)) {
            return false;
        }
        if (ply == MAX_PLIES) {
            return true;
        }
        for (int move : MoveGenerator.legal(state.board())) {
            if (search(state.after(move), ply + 1)) {
                return true;
            }
        }
        return false;
    }
}
