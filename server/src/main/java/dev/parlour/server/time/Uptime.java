package dev.parlour.server.time;

import java.util.concurrent.Executor;

/**
 * The clock that games run on. It runs only while moves can be saved, and the store keeps its reading, so players lose
 * no time to a restart or a database outage. A cluster also stops it while a node cannot serve its players.
 */
public final class Uptime implements TimeSource {
    /** While this clock is stopped, alarms fire early and are set again. This delay prevents a busy loop. */
    private static final long MIN_DELAY_WHILE_STOPPED = 100;

    /** The reading at the real time {@code since}. A running clock goes on from it until the real time {@code until}. */
    private record State(long reading, boolean running, long since, long until) {
        long readingAt(long now) {
            return running ? reading + Math.max(0, Math.min(now, until) - since) : reading;
        }
    }

    private final TimeSource real;
    private volatile State state = new State(0, false, 0, Long.MAX_VALUE);

    public Uptime(TimeSource real) {
        this.real = real;
    }

    /** Stops the clock at a reading, which may be in the past, since a failure is noticed after it begins. */
    public synchronized void stopAt(long reading) {
        state = new State(reading, false, 0, state.until());
    }

    public synchronized void run() {
        if (!state.running()) {
            state = new State(state.reading(), true, real.millis(), state.until());
        }
    }

    /**
     * Grants a lease: the clock stops after so long unless this is called again. No thread has to act then, so it also
     * stops in a process that is paused. This does not start a clock that {@link #stopAt} has stopped.
     */
    public synchronized void runAtMost(long millis) {
        long now = real.millis();
        state = new State(state.readingAt(now), state.running(), now, now + millis);
    }

    @Override
    public long millis() {
        return state.readingAt(real.millis());
    }

    @Override
    public boolean isStopped() {
        State now = state;
        return !now.running() || real.millis() >= now.until();
    }

    @Override
    public long stopwatch() {
        return real.stopwatch();
    }

    @Override
    public long date() {
        return real.date();
    }

    @Override
    public Alarm after(long millis, Runnable task) {
        return real.after(realDelay(millis), task);
    }

    @Override
    public Alarm after(long millis, Executor executor, Runnable task) {
        return real.after(realDelay(millis), executor, task);
    }

    private long realDelay(long millis) {
        return isStopped() ? Math.max(millis, MIN_DELAY_WHILE_STOPPED) : millis;
    }
}
