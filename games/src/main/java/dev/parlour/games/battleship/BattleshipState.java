package dev.parlour.games.battleship;

import dev.parlour.games.battleship.BattleshipView.Phase;
import java.util.List;

/** A game's state: each seat's waters, who fires next once both fleets stand, and each seat's last shot. */
public final class BattleshipState {
    private final List<PlayerBoard> waters;
    private final int gunner;
    private final List<Shot> lastShots;

    BattleshipState(Board board) {
        this(List.of(PlayerBoard.empty(board), PlayerBoard.empty(board)), 0, List.of());
    }

    private BattleshipState(List<PlayerBoard> waters, int gunner, List<Shot> lastShots) {
        this.waters = waters;
        this.gunner = gunner;
        this.lastShots = lastShots;
    }

    PlayerBoard waters(int seat) {
        return waters.get(seat);
    }

    int gunner() {
        return gunner;
    }

    /** Gives the last shot of each seat that has fired, the older first. */
    List<Shot> lastShots() {
        return lastShots;
    }

    BattleshipState with(int seat, PlayerBoard changed) {
        return new BattleshipState(
                seat == 0 ? List.of(changed, waters(1)) : List.of(waters(0), changed), gunner, lastShots);
    }

    BattleshipState withGunner(int seat) {
        return new BattleshipState(waters, seat, lastShots);
    }

    /** Records a shot, and passes the turn to the other seat. */
    BattleshipState after(Shot shot) {
        List<Shot> shots = lastShots.isEmpty() ? List.of(shot) : List.of(lastShots.get(lastShots.size() - 1), shot);
        return new BattleshipState(waters, 1 - shot.seat(), shots);
    }

    Phase phase() {
        if (!waters(0).ready() || !waters(1).ready()) {
            return Phase.PLACING;
        }
        return waters(0).afloat().isEmpty() || waters(1).afloat().isEmpty() ? Phase.OVER : Phase.FIRING;
    }
}
