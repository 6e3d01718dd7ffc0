package dev.parlour.server.room;

/**
 * Keeps a room's ticks to half of their thread's time, so that the other rooms and connections on it are served. One long
 * pause, as of the garbage collector, slows nothing: a room may first run up a debt.
 */
final class TickLoad {
    private static final long MOST_DEBT_MILLIS = 1_000;
    private static final long MOST_CATCH_UP_MILLIS = 50;
    private static final long HOPELESS_MILLIS = 1_000;
    private static final int HOPELESS_IN_A_ROW = 3;

    /** How much longer the ticks have run than they have rested. */
    private long debt;

    private long lastEnd;
    private long millisPerTick;
    private long restUntil = Long.MIN_VALUE;
    private int hopeless;
    private boolean slowed;

    /** Notes that so many ticks, with their updates, began at this time and took so long. */
    void record(int ticks, long began, long took) {
        long owed = Math.max(0, debt - Math.max(0, began - lastEnd));
        debt = Math.min(MOST_DEBT_MILLIS, owed + took);
        slowed = debt == MOST_DEBT_MILLIS || (slowed && owed > 0);
        lastEnd = began + took;
        millisPerTick = took / ticks;
        restUntil = debt == MOST_DEBT_MILLIS ? lastEnd + took : Long.MIN_VALUE;
        hopeless = millisPerTick >= HOPELESS_MILLIS ? hopeless + 1 : 0;
    }

    /** Gives the time before which no tick may run. */
    long restUntil() {
        return restUntil;
    }

    /** Gives how many overdue ticks may run before the thread is given back. */
    long mostAtOnce() {
        return millisPerTick == 0 ? Long.MAX_VALUE : Math.max(1, MOST_CATCH_UP_MILLIS / millisPerTick);
    }

    /** Says whether the ticks have had to rest, and have not yet paid off their debt. */
    boolean isSlowed() {
        return slowed;
    }

    /** Says whether each tick takes so long that even a slowed room would ruin the others on its thread. */
    boolean isHopeless() {
        return hopeless >= HOPELESS_IN_A_ROW;
    }
}
