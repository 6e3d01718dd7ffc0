package dev.parlour.client;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** The pause before another try. It is jittered so that a restarted server's clients do not all return at once. */
final class Backoff {
    private static final long FIRST_MILLIS = 100;
    private static final long LONGEST_MILLIS = 2000;

    private Backoff() {}

    static Duration after(int failures) {
        long ceiling = (long) Math.min(LONGEST_MILLIS, FIRST_MILLIS * Math.pow(2, failures));
        return Duration.ofMillis(ThreadLocalRandom.current().nextLong(ceiling / 2, ceiling + 1));
    }
}
