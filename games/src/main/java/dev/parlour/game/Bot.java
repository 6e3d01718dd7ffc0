package dev.parlour.game;

/**
 * A computer player, which sees only its own seat's views. One instance plays a game and its rematches, and is never
 * called concurrently. After a restart it is created in mid-game, so it must be able to move from any single view.
 */
@FunctionalInterface
public interface Bot<M, V> {

    /** Chooses a legal move. A bot that searches stops when its budget is spent. */
    M move(V view, int seat, Budget budget);

    /** Shows the bot the last view of a game, for it to learn from. */
    default void gameOver(V view, int seat) {}
}
