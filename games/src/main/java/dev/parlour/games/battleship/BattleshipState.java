package dev.parlour.games.battleship;

import dev.parlour.games.battleship.BattleshipView.Phase;
import java.util.List;

/**
 * The state of a game.
 *
 * @param shooter the seat that fires next, once both fleets are placed
 * @param lastShots the last shot of each seat that has fired, the older first
 */
record BattleshipState(List<PlayerBoard> playerBoards, int shooter, List<Shot> lastShots) {
    static BattleshipState start(Board board, int shooter) {
        return new BattleshipState(List.of(PlayerBoard.empty(board), PlayerBoard.empty(board)), shooter, List.of());
    }

    PlayerBoard playerBoard(int seat) {
        return playerBoards.get(seat);
    }

    BattleshipState with(int seat, PlayerBoard changed) {
        return new BattleshipState(
                seat == 0 ? List.of(changed, playerBoard(1)) : List.of(playerBoard(0), changed), shooter, lastShots);
    }

    /** Records a shot, and passes the turn to the other seat. */
    BattleshipState after(Shot shot) {
        List<Shot> shots = lastShots.isEmpty() ? List.of(shot) : List.of(lastShots.get(lastShots.size() - 1), shot);
        return new BattleshipState(playerBoards, 1 - shot.seat(), shots);
    }

    Phase phase() {
        if (!playerBoard(0).ready() || !playerBoard(1).ready()) {
            return Phase.PLACING;
        }
        return playerBoard(0).afloat().isEmpty() || playerBoard(1).afloat().isEmpty() ? Phase.OVER : Phase.FIRING;
    }
}
