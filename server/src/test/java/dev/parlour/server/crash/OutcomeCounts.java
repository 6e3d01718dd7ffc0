package dev.parlour.server.crash;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Counts what happened to all the players of a run.
 *
 * @param moves confirmed
 * @param endings games whose last move was confirmed
 * @param refused moves answered with {@code unavailable}
 * @param resent moves sent again on a new connection
 * @param warned {@code restarting} notices
 * @param gaveUp connections that went silent
 */
record OutcomeCounts(
        AtomicInteger moves,
        AtomicInteger endings,
        AtomicInteger refused,
        AtomicInteger resent,
        AtomicInteger warned,
        AtomicInteger gaveUp) {
    OutcomeCounts() {
        this(
                new AtomicInteger(),
                new AtomicInteger(),
                new AtomicInteger(),
                new AtomicInteger(),
                new AtomicInteger(),
                new AtomicInteger());
    }
}
