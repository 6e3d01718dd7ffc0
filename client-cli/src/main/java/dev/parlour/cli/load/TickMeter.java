package dev.parlour.cli.load;

/**
 * Compares one match's ticks with their schedule. The server's clock cannot be read, so the schedule is the earliest
 * that fits the ticks seen so far: a tick is late by how much longer it took to arrive than the quickest did.
 */
final class TickMeter {
    private final LoadCounters counters;
    private final double nanosPerTick;
    private final long firstTick;

    /** When the first tick was due, by {@link System#nanoTime}. */
    private long origin;

    private long run;
    private long due;

    /** Starts to count from a tick that has arrived at {@code now}. */
    TickMeter(LoadCounters counters, int ticksPerSecond, long tick, long now) {
        this.counters = counters;
        nanosPerTick = 1e9 / ticksPerSecond;
        firstTick = tick;
        origin = now;
    }

    /** Notes that all the players have this tick, and with it any that had no update of their own. */
    void arrived(long tick, long now) {
        long count = tick - firstTick;
        origin += Math.min(0, lateness(count, now));
        while (run < count) {
            counters.tickRan(lateness(++run, now));
        }
        countDue(now);
    }

    /** Counts the ticks that should have come by now, whether or not they did. */
    void countDue(long now) {
        long total = Math.max(run, (long) ((now - origin) / nanosPerTick));
        counters.ticksFellDue(total - due);
        due = total;
    }

    private long lateness(long count, long now) {
        return now - origin - (long) (count * nanosPerTick);
    }
}
