package dev.parlour.game;

/**
 * A {@link Game} in which it is at times a secret who is to move, as in the night of a game of hidden roles. Everyone
 * still sees that someone has moved. Such a game takes no clock, since a running clock would tell.
 */
public interface HidesTurn<S> {

    /** Says whether each seat may know only of its own turn, and watchers of none. */
    boolean hidesTurn(S state);
}
