package dev.parlour.game;

/**
 * A {@link Game} that refuses some new moves which it still accepts in stored games. This tightens a rule without a new
 * {@link Game#version}: stored moves go through {@link Game#play}, so old games load and old clients verify new ones.
 */
public interface RestrictsNewMoves<S, M> {

    /** Applies a move that a player has just sent. It must give what {@link Game#play} gives, or a refusal. */
    Step<S> playNew(S state, int seat, M move, Dice dice);
}
