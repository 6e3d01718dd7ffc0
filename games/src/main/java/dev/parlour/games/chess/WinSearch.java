package dev.parlour.games.chess;

import dev.parlour.game.Status;
import dev.parlour.games.chess.board.MoveGenerator;
import java.util.List;

/**
 * Decides whether a side could still win, with any help from its opponent. The answer is no only if every legal line
 * soon ends the game otherwise or leaves that side without the pieces to win. The search runs on an event loop, so it
 * is small, and says yes when it reaches either of its limits.
 */
final class WinSearch {
    private static final int MOST_PLIES = 12;
    private static final int MOST_POSITIONS = 500;

    private final int side;
    private int positions;

    private WinSearch(int side) {
        this.side = side;
    }

    static boolean couldWin(ChessState line, int side) {
        // The history is left out because each move would copy it.
        ChessState start = new ChessState(line.board(), line.lastMove(), List.of(), line.repeatable());
        return new WinSearch(side).search(start, 0);
    }

    private boolean search(ChessState line, int ply) {
        if (++positions > MOST_POSITIONS) {
            return true;
        }
        if (line.status() instanceof Status.Over over) {
            return Integer.valueOf(side).equals(over.winner());
        }
        if (!line.board().hasWinningMaterial(side)) {
            return false;
        }
        if (ply == MOST_PLIES) {
            return true;
        }
        for (int move : MoveGenerator.legal(line.board())) {
            if (search(line.after(move), ply + 1)) {
                return true;
            }
        }
        return false;
    }
}
