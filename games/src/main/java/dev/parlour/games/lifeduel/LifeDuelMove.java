package dev.parlour.games.lifeduel;

import java.util.List;

/** What a player does before a generation runs. */
public sealed interface LifeDuelMove {
    /** Removes a live cell of either colour. */
    record Kill(Cell at) implements LifeDuelMove {}

    /** Brings an empty cell to life, at the price of two of one's own. */
    record Birth(Cell at, List<Cell> sacrifice) implements LifeDuelMove {}

    /** Leaves the board as it is. */
    record Pass() implements LifeDuelMove {}
}
