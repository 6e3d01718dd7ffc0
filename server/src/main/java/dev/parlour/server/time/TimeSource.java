package dev.parlour.server.time;

import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** A clock and its alarms. */
public interface TimeSource {

    /** An alarm that has been set. */
    interface Alarm {
        void cancel();
    }

    /** Returns monotonic milliseconds. Only the difference between two readings has a meaning. */
    long millis();

    /** Says whether {@link #millis} stands still just now. */
    default boolean isStopped() {
        return false;
    }

    /** Returns monotonic milliseconds that never stand still, for measuring how long some work takes. */
    default long stopwatch() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    /** Returns milliseconds since 1970. */
    long date();

    /** Runs a task after a delay. All alarms share one thread, so the task must be brief or pass its work on. */
    Alarm after(long millis, Runnable task);

    /** Gives an executor a task after a delay. */
    default Alarm after(long millis, Executor executor, Runnable task) {
        return after(millis, () -> executor.execute(task));
    }
}
