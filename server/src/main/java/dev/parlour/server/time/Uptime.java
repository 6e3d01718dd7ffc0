package dev.parlour.server.time;

/**
 * The clock that games run on. It goes only while moves can be saved, and the store keeps its reading, so neither a
 * restart nor a database that is down is charged to anyone, and no room needs to know of either.
 */
public final class Uptime implements Time {
    /** While this clock stands, an alarm rings early and is set again; this keeps that from spinning. */
    private static final long LEAST_DELAY_WHILE_STOPPED = 100;

    private record Dial(long reading, boolean running, long since) {}

    private final Time real;
    private volatile Dial dial = new Dial(0, false, 0);

    public Uptime(Time real) {
        this.real = real;
    }

    /** Stops the clock at a reading, which may lie a little back: a failure is noticed after it begins. */
    public void stopAt(long reading) {
        dial = new Dial(reading, false, 0);
    }

    public void run() {
        if (!dial.running()) {
            dial = new Dial(dial.reading(), true, real.millis());
        }
    }

    @Override
    public long millis() {
        Dial now = dial;
        return now.running() ? now.reading() + real.millis() - now.since() : now.reading();
    }

    @Override
    public long date() {
        return real.date();
    }

    @Override
    public Alarm after(long millis, Runnable task) {
        return real.after(dial.running() ? millis : Math.max(millis, LEAST_DELAY_WHILE_STOPPED), task);
    }
}
