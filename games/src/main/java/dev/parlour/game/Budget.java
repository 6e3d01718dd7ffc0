package dev.parlour.game;

/** How much a bot may think about one move: a stretch of time, or a number of nodes where runs must repeat. */
@FunctionalInterface
public interface Budget {

    /** Gives the share of the budget that is gone after so many nodes: 0 at the start, 1 or more at the end. */
    double used(long nodes);

    /** Says whether to stop. It may read a clock, so ask every thousand nodes or so. */
    default boolean spent(long nodes) {
        return used(nodes) >= 1;
    }

    /** Makes a budget of nodes. */
    static Budget nodes(long limit) {
        return nodes -> (double) nodes / limit;
    }
}
