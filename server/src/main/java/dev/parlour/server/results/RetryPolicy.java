package dev.parlour.server.results;

/** Decides when failed deliveries are tried again. Each has its own back-off, and all slow down in an outage. */
final class RetryPolicy {
    static final long LONGEST_WAIT_MILLIS = 30_000;

    private static final long FIRST_WAIT_MILLIS = 1_000;
    /** Retries get only some of the connections, so that results which hang leave room for new ones. */
    private static final int RETRIES_AT_ONCE = 8;
    /** After so many failures in a row the receiver counts as down, and one retry a second probes it. */
    private static final int FAILURES_OF_AN_OUTAGE = 16;

    private long failuresInARow;
    private long nextProbe = Long.MIN_VALUE;

    /** Gives the wait after a delivery's latest failure. */
    static long waitAfter(int failures) {
        return (long) Math.min(LONGEST_WAIT_MILLIS, FIRST_WAIT_MILLIS * Math.pow(2, failures - 1));
    }

    void recordAttempt(boolean accepted) {
        failuresInARow = accepted ? 0 : failuresInARow + 1;
    }

    void recordRetryStarted(long now) {
        nextProbe = now + FIRST_WAIT_MILLIS;
    }

    /** Gives how many more retries may start now. */
    int allowed(int underWay, long now) {
        int free = RETRIES_AT_ONCE - underWay;
        if (failuresInARow < FAILURES_OF_AN_OUTAGE) {
            return free;
        }
        return now >= nextProbe ? Math.min(1, free) : 0;
    }
}
