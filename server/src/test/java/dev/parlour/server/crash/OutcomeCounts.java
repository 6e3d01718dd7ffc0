package dev.parlour.server.crash;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * What the players have met with, all together.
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
