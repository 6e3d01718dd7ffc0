package dev.parlour.games.battleship;

import dev.parlour.games.battleship.BattleshipView.Phase;
import java.util.List;

/** A game's state: each seat's waters, and who fires next once both fleets stand. */
public final class Battle {
    private final List<Waters> waters;
    private final int gunner;

    Battle(Board board) {
        this(List.of(Waters.empty(board), Waters.empty(board)), 0);
    }

    private Battle(List<Waters> waters, int gunner) {
        this.waters = waters;
        this.gunner = gunner;
    }

    Waters waters(int seat) {
        return waters.get(seat);
    }

    int gunner() {
        return gunner;
    }

    Battle with(int seat, Waters changed) {
        return new Battle(seat == 0 ? List.of(changed, waters(1)) : List.of(waters(0), changed), gunner);
    }

    Battle withGunner(int seat) {
        return new Battle(waters, seat);
    }

    Phase phase() {
        if (!waters(0).ready() || !waters(1).ready()) {
            return Phase.PLACING;
        }
        return waters(0).afloat().isEmpty() || waters(1).afloat().isEmpty() ? Phase.OVER : Phase.FIRING;
    }
}
