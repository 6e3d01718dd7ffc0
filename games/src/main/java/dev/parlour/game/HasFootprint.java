package dev.parlour.game;

/**
 * A game with {@link Ticks} that says how much memory a state takes. The server then counts its rooms by their size,
 * and refuses a move that would make one outgrow its player's share. Without this, each room counts as 2 MiB.
 */
public interface HasFootprint<S> {

    /** Estimates the most bytes that this state can retain, caches included. It must be quick. */
    long footprint(S state);
}
