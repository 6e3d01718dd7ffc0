package dev.parlour.game;

/**
 * A {@link Game} that also advances by itself, and whose players make moves between its ticks. It takes no clock. A game
 * whose ticks need inputs, dice or events is a {@link RealTimeGame}.
 */
public interface Ticks<S> {

    /** Gives the ticks a second at which this state advances, which is 0 while it is paused. */
    int ticksPerSecond(S state);

    /** Gives the state one tick later. */
    S tick(S state);

    /** Writes a whole state as text. Every later release of this version of the rules must be able to read it. */
    String snapshot(S state);

    /** Reads what {@link #snapshot} wrote. */
    S restore(String snapshot);
}
