package dev.parlour.server.time;

/**
 * The clock that games run on. It goes only while moves can be saved, and the store keeps its reading, so neither a
 * restart nor a database that is down is charged to anyone, and no room needs to know of either. A cluster also stops
 * it while a node cannot serve its players.
 */
public final class Uptime implements TimeSource {
    /** While this clock stands, an alarm rings early and is set again; this keeps that from spinning. */
    private static final long LEAST_DELAY_WHILE_STOPPED = 100;

    /** The reading at the real time {@code since}. A running clock goes on from it until the real time {@code until}. */
    private record Dial(long reading, boolean running, long since, long until) {
        long readingAt(long now) {
            return running ? reading + Math.max(0, Math.min(now, until) - since) : reading;
        }
    }

    private final TimeSource real;
    private volatile Dial dial = new Dial(0, false, 0, Long.MAX_VALUE);

    public Uptime(TimeSource real) {
        this.real = real;
    }

    /** Stops the clock at a reading, which may lie a little back: a failure is noticed after it begins. */
    public synchronized void stopAt(long reading) {
        dial = new Dial(reading, false, 0, dial.until());
    }

    public synchronized void run() {
        if (!dial.running()) {
            dial = new Dial(dial.reading(), true, real.millis(), dial.until());
        }
    }

    /**
     * Has the clock stop by itself after so long, unless this is called again. No thread has to act then, so it also
     * stops in a process that is paused. This does not start a clock that {@link #stopAt} has stopped.
     */
    public synchronized void runAtMost(long millis) {
        long now = real.millis();
        dial = new Dial(dial.readingAt(now), dial.running(), now, now + millis);
    }

    @Override
    public long millis() {
        return dial.readingAt(real.millis());
    }

    @Override
    public long date() {
        return real.date();
    }

    @Override
    public Alarm after(long millis, Runnable task) {
        Dial now = dial;
        boolean going = now.running() && real.millis() < now.until();
        return real.after(going ? millis : Math.max(millis, LEAST_DELAY_WHILE_STOPPED), task);
    }
}
