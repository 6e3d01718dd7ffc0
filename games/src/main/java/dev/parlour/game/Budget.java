package dev.parlour.game;

/** How much a bot may search for one move: a time limit, or a node limit where runs must be repeatable. */
@FunctionalInterface
public interface Budget {

    /** Gives the share of the budget used after this many nodes: 0 at the start, and 1 or more at the end. */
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
