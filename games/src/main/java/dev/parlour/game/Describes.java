package dev.parlour.game;

/** A {@link Game} with something to show of a set of options before anyone plays, served as {@code /api/games/ID}. */
public interface Describes<O> {

    /** Gives what anyone may know of games with these options. */
    Record describe(O options);
}
