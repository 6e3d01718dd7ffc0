package dev.parlour.server.store;

import dev.parlour.server.time.Uptime;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Whether the store takes writes. During an outage the uptime stands at the last commit. Any thread may use it. */
final class StoreHealth {
    private static final Logger LOG = LoggerFactory.getLogger(StoreHealth.class);

    private final Uptime uptime;
    private long lastCommitUptime;
    private volatile boolean up = true;

    StoreHealth(Uptime uptime) {
        this.uptime = uptime;
    }

    boolean isUp() {
        return up;
    }

    long uptimeMillis() {
        return uptime.millis();
    }

    /** Starts the uptime from its stored reading. */
    synchronized void startAt(long reading) {
        lastCommitUptime = reading;
        uptime.stopAt(reading);
        uptime.run();
    }

    /** Notes the success of a commit that began at this uptime. */
    synchronized void committed(long began) {
        lastCommitUptime = Math.max(lastCommitUptime, began);
    }

    /** Begins an outage, unless there is one already. */
    synchronized void failed(RuntimeException failure) {
        if (up) {
            LOG.error("The store is down, so games and their clocks wait: {}", SqlErrors.describe(failure));
        }
        pause();
    }

    /** Does as {@link #failed}, and logs nothing. */
    synchronized void pause() {
        up = false;
        uptime.stopAt(lastCommitUptime);
    }

    /** Ends an outage, if there is one. */
    synchronized void recovered() {
        if (!up) {
            uptime.run();
            up = true;
            LOG.info("The store is back, and play goes on");
        }
    }
}
