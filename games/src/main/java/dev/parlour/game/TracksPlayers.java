package dev.parlour.game;

/**
 * A {@link DropIn} game that is told who comes and goes. A seat always passes to a newcomer through {@link #onLeft} and
 * then {@link #onJoined}, so a world with secrets must implement this, and drop them there. Neither may give a refusal.
 */
public interface TracksPlayers<S> {

    /** A player has taken a seat. This is also called for the first player. */
    Step<S> onJoined(S state, int seat, Dice dice);

    /** A seat has become free. A lost connection alone does not free it. */
    Step<S> onLeft(S state, int seat, Dice dice);
}
