package dev.parlour.server.time;

/** A clock and its alarms. */
public interface TimeSource {

    /** An alarm that has been set. */
    interface Alarm {
        void cancel();
    }

    /** Returns monotonic milliseconds. Only the difference between two readings has a meaning. */
    long millis();

    /** Returns milliseconds since 1970. */
    long date();

    /** Runs a task after a delay. All alarms share one thread, so the task must be brief or pass its work on. */
    Alarm after(long millis, Runnable task);
}
