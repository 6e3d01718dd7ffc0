package dev.parlour.games.life.engine;

/** A world that changes in place, and that skips its cycles once it has been seen to repeat itself. */
abstract class CycleDetectingWorld {

    abstract void step();

    /** Gives the cell updates that the next step takes. */
    abstract long cost();

    /** Remembers the present state. */
    abstract void mark();

    abstract boolean matchesMark();

    /**
     * Takes the steps, and says whether the budget of cell updates was enough. Cycles are found by Brent's method,
     * which keeps one earlier state. The last part of a cycle is not charged, as it is shorter than the search was.
     */
    final boolean advance(long steps, long budget) {
        if (steps < 0) {
            throw new IllegalArgumentException("Life does not run backwards: " + steps);
        }
        long left = budget;
        long markedAt = 0;
        mark();
        for (long taken = 1; taken <= steps; taken++) {
            left -= cost();
            if (left < 0) {
                return false;
            }
            step();
            if (matchesMark()) {
                for (long rest = (steps - taken) % (taken - markedAt); rest > 0; rest--) {
                    step();
                }
                return true;
            }
            if (taken >= 2 * markedAt) {
                mark();
                markedAt = taken;
            }
        }
        return true;
    }
}
