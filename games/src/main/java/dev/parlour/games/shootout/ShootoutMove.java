package dev.parlour.games.shootout;

import java.util.List;

/** What a player can do. */
public sealed interface ShootoutMove {
    /** Names a team and picks its legends: 0 or 1 for each {@link Position}, in that order. */
    record Team(String name, List<Integer> picks) implements ShootoutMove {}

    /** Calls the toss, attacks or defends, with one of the view's choices as the player typed it. */
    record Choose(String choice) implements ShootoutMove {}
}
