package dev.parlour.cli.bot;

import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import java.time.Duration;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a bot steers in one game that ticks: once for each tick that it sees. Such a game may also rest, as for
 * a set-up, and then it takes moves instead. The refusal of an input says so, and since the server sends at most one of
 * those a second, so does a lack of ticks.
 */
final class Steering {
    /** The slowest game ticks once a second. */
    static final Duration LONGEST_TICK = Duration.ofMillis(1500);

    private final RoomTracker tracker;
    private final LongSupplier clock;
    private @Nullable Long tick;
    private long tickedAt;
    private boolean steered;

    Steering(RoomTracker tracker, LongSupplier clock) {
        this.tracker = tracker;
        this.clock = clock;
    }

    /** Takes note of the tracker's state, after each message or silence. */
    void observe(boolean serverUnavailable) {
        RoomView now = tracker.view();
        if (now == null) {
            return;
        }
        if (!Objects.equals(tick, now.update().tick()) || standsStill() || serverUnavailable) {
            tick = now.update().tick();
            tickedAt = clock.getAsLong();
            steered = false;
        }
    }

    /** Notes that the game takes moves until its next tick. */
    void rest() {
        tickedAt = clock.getAsLong() - LONGEST_TICK.toMillis();
    }

    /** Returns whether ticks are coming, or will after a pause, so that the game takes inputs and not moves. */
    boolean isTicking() {
        return tick != null && clock.getAsLong() - tickedAt < LONGEST_TICK.toMillis();
    }

    /** Returns whether the bot should steer now, which is so only once for a tick. */
    boolean takeTurn() {
        boolean due = isTicking() && !steered && tracker.mayMove() && !standsStill();
        steered |= due;
        return due;
    }

    private boolean standsStill() {
        return tracker.isPaused() || tracker.isStalled();
    }
}
