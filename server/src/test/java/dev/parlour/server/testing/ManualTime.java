package dev.parlour.server.testing;

import dev.parlour.server.time.TimeSource;
import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.awaitility.Awaitility;

/**
 * A clock that moves only when a test says so. Alarms run on the thread that moves it, or at once if they are overdue.
 */
public final class ManualTime implements TimeSource {
    private static final long FIRST_DATE = 1_800_000_000_000L;

    private record Due(long at, long order, Runnable task) {}

    private final Queue<Due> alarms =
            new PriorityQueue<>(Comparator.comparingLong(Due::at).thenComparingLong(Due::order));
    private long now;
    private long set;
    private long spent;

    @Override
    public synchronized long millis() {
        return now;
    }

    @Override
    public synchronized long stopwatch() {
        return spent;
    }

    /** Lets time pass as slow work does: the stopwatch shows it, and no alarm runs meanwhile. */
    public synchronized void spend(long millis) {
        spent += millis;
        now += millis;
    }

    @Override
    public long date() {
        return FIRST_DATE + millis();
    }

    @Override
    public Alarm after(long millis, Runnable task) {
        if (millis <= 0) {
            task.run();
            return () -> {};
        }
        return set(millis, task);
    }

    private synchronized Alarm set(long millis, Runnable task) {
        Due due = new Due(now + millis, set++, task);
        alarms.add(due);
        return () -> cancel(due);
    }

    public void advance(Duration step) {
        long until = millis() + step.toMillis();
        for (Runnable task = next(until); task != null; task = next(until)) {
            task.run();
        }
    }

    /** Advances step by step, letting other threads work in between, until a condition holds. */
    public void advanceUntil(Duration step, BooleanSupplier condition) {
        Awaitility.await().pollInterval(Duration.ofMillis(5)).until(() -> {
            advance(step);
            return condition.getAsBoolean();
        });
    }

    private synchronized Runnable next(long until) {
        boolean due = !alarms.isEmpty() && alarms.peek().at() <= until;
        now = Math.max(now, due ? alarms.peek().at() : until);
        return due ? alarms.remove().task() : null;
    }

    private synchronized void cancel(Due due) {
        alarms.remove(due);
    }
}
