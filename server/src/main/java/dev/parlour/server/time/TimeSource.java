package dev.parlour.server.time;

/** A clock and its alarms. */
public interface TimeSource {

    /** An alarm that has been set. */
    interface Alarm {
        void cancel();
    }

    /** Gives milliseconds that mean something only beside each other, and do not jump with the date. */
    long millis();

    /** Gives milliseconds since 1970. */
    long date();

    /** Runs a task after a delay, on a thread that all alarms share: the task must be brief, or hand itself on. */
    Alarm after(long millis, Runnable task);
}
