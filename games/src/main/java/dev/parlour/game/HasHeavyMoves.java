package dev.parlour.game;

/** A {@link Game} with moves that take over a millisecond or so. Those run on a worker thread while the room waits. */
public interface HasHeavyMoves<S, M> {

    /** Says whether playing this move may take long. It must itself be quick. */
    boolean isHeavy(S state, M move);
}
