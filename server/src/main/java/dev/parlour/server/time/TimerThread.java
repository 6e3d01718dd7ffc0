package dev.parlour.server.time;

import java.util.concurrent.Executor;

/** A thread that has timers of its own, on the system's clock. An alarm set there needs no other thread to wake it. */
public interface TimerThread extends Executor {
    /** Runs a task on this thread after a delay. */
    TimeSource.Alarm after(long millis, Runnable task);
}
