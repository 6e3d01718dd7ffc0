package dev.parlour.game;

/** A {@link Game} with moves that take more than a millisecond or so. They run on a pool, while their room waits. */
public interface HasHeavyMoves<S, M> {

    /** Says, quickly, whether playing this move may take long. */
    boolean isHeavy(S state, M move);
}
