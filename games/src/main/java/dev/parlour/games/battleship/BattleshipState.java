package dev.parlour.games.battleship;

import dev.parlour.games.battleship.BattleshipView.Phase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of a game.
 *
 * @param shooter the seat that fires next, once both fleets are placed
 * @param firstShooter the seat that fires first
 * @param lastTargets by seat, the cell of its last shot, or null if it has fired none
 */
record BattleshipState(
        List<PlayerBoard> playerBoards, int shooter, int firstShooter, List<@Nullable String> lastTargets) {
    static BattleshipState start(Board board, int shooter) {
        return new BattleshipState(
                List.of(PlayerBoard.empty(board), PlayerBoard.empty(board)),
                shooter,
                shooter,
                Collections.nCopies(2, null));
    }

    PlayerBoard playerBoard(int seat) {
        return playerBoards.get(seat);
    }

    BattleshipState with(int seat, PlayerBoard changed) {
        return new BattleshipState(
                seat == 0 ? List.of(changed, playerBoard(1)) : List.of(playerBoard(0), changed),
                shooter,
                firstShooter,
                lastTargets);
    }

    /** Records a shot, and passes the turn to the other seat. */
    BattleshipState after(Shot shot) {
        List<@Nullable String> targets = new ArrayList<>(lastTargets);
        targets.set(shot.seat(), shot.at());
        return new BattleshipState(playerBoards, 1 - shot.seat(), firstShooter, Collections.unmodifiableList(targets));
    }

    Phase phase() {
        if (!playerBoard(0).ready() || !playerBoard(1).ready()) {
            return Phase.PLACING;
        }
        return playerBoard(0).afloat().isEmpty() || playerBoard(1).afloat().isEmpty() ? Phase.OVER : Phase.FIRING;
    }
}
