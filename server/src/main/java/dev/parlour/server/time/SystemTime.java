package dev.parlour.server.time;

import dev.parlour.server.fatal.FatalErrors;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The system's clock, with one thread for alarms. */
public final class SystemTime implements TimeSource, AutoCloseable {
    private final long start = System.nanoTime();
    private final ScheduledThreadPoolExecutor alarms;

    public SystemTime(ThreadFactory threads) {
        alarms = new ScheduledThreadPoolExecutor(1, threads, new ThreadPoolExecutor.DiscardPolicy());
        alarms.setRemoveOnCancelPolicy(true); // Otherwise a cancelled alarm keeps its room in memory until due.
    }

    @Override
    public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }

    @Override
    public long date() {
        return System.currentTimeMillis();
    }

    @Override
    public Alarm after(long millis, Runnable task) {
        Future<?> alarm = alarms.schedule(FatalErrors.reporting(task), millis, TimeUnit.MILLISECONDS);
        return () -> alarm.cancel(false);
    }

    @Override
    public Alarm after(long millis, Executor executor, Runnable task) {
        return executor instanceof TimerThread thread
                ? thread.after(millis, task)
                : TimeSource.super.after(millis, executor, task);
    }

    @Override
    public void close() {
        alarms.shutdownNow();
    }
}
