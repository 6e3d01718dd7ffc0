package dev.parlour.game;

/**
 * A {@link Game} that also moves by itself, while anyone is there to see it. Ticks are not journalled: the server keeps
 * one snapshot of the state in their place. Such a game runs in real time, and so takes no clock.
 */
public interface Ticks<S> {

    /** Says how many ticks a second this state wants, which is 0 for one at rest. */
    int ticksPerSecond(S state);

    /** Gives the state one tick later. */
    S tick(S state);

    /** Writes a whole state as text. Every later release of this version of the rules must be able to read it. */
    String snapshot(S state);

    /** Reads what {@link #snapshot} wrote. */
    S restore(String snapshot);
}
