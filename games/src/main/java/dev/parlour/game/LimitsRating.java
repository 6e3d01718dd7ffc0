package dev.parlour.game;

/** A {@link Game} whose ratings would mean nothing under some of its options. */
public interface LimitsRating<O> {

    /** Says whether games with these options may be rated. */
    boolean rateable(O options);
}
