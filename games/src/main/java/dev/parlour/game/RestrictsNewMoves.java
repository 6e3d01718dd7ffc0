package dev.parlour.game;

/**
 * A {@link Game} that refuses some moves which stored games may hold. It can thus tighten a rule with no new
 * {@link Game#version}: stored moves still go through {@link Game#play}, so old games load and old clients verify new
 * ones.
 */
public interface RestrictsNewMoves<S, M> {

    /** Takes a move that a player has just sent. It must give what {@link Game#play} gives, or else a refusal. */
    Step<S> playNew(S state, int seat, M move, Dice dice);
}
