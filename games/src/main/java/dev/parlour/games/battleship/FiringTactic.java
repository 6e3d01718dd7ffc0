package dev.parlour.games.battleship;

import java.util.List;

/** How a bot aims. */
@FunctionalInterface
interface FiringTactic {
    /** Gives one or more cells that have not been fired on and are equally worth a shot. */
    List<Cell> targets(OpponentBoard opponent);
}
