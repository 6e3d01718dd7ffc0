package dev.parlour.game;

/**
 * A {@link Game} that can start before all its {@link Game#seats} are taken. The free seats are then removed, so the
 * players always sit from 0 with no gaps, and {@link Setup#sitters} says how many there are.
 */
public interface HasSeatRange<O> {

    /** Gives the fewest that can play. */
    int minSeats(O options);
}
