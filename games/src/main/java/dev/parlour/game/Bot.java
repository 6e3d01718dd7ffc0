package dev.parlour.game;

/**
 * A player that sees its seat's views and nothing else. One instance plays a game and its rematches, one call at a
 * time. It may be made in the middle of a game, after a restart, so each view must be enough to move on.
 */
@FunctionalInterface
public interface Bot<M, V> {

    /** Chooses a legal move. A bot that searches stops when its budget is spent. */
    M move(V view, int seat, Budget budget);

    /** Shows the bot the last view of a game, for it to learn from. */
    default void gameOver(V view, int seat) {}
}
