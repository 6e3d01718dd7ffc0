package dev.parlour.server.host;

import dev.parlour.server.time.TimeSource;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A room's one timer. Most moves put the deadline off, so it is then left to fire early, and is set again after that. */
final class RoomTimer {
    private final TimeSource time;
    private final Executor loop;
    private final Runnable onFire;
    private TimeSource.@Nullable Alarm alarm;
    private long setFor = Long.MAX_VALUE;
    private boolean stopped;

    RoomTimer(TimeSource time, Executor loop, Runnable onFire) {
        this.time = time;
        this.loop = loop;
        this.onFire = onFire;
    }

    /** Makes sure that the timer fires at this time or before it. */
    void fireBy(long deadline) {
        if (deadline < setFor && !stopped) {
            cancel();
            setFor = deadline;
            alarm = time.after(deadline - time.millis(), loop, this::fire);
        }
    }

    void cancel() {
        if (alarm != null) {
            alarm.cancel();
        }
        alarm = null;
        setFor = Long.MAX_VALUE;
    }

    /** Cancels the timer for good. */
    void stop() {
        stopped = true;
        cancel();
    }

    private void fire() {
        cancel();
        if (!stopped) {
            onFire.run();
        }
    }
}
