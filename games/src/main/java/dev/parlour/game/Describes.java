package dev.parlour.game;

/** A {@link Game} that can describe a set of options before play. The server serves this at {@code /api/games/ID}. */
public interface Describes<O> {

    /** Gives what anyone may know of games with these options. */
    Record describe(O options);
}
