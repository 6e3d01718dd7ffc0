package dev.parlour.match;

import dev.parlour.game.HasTimers;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game's timers where there is no server. Every move takes the same time, so that a run can be repeated on any
 * machine. While nobody may move, time skips to the next timer.
 */
public final class SimulatedClock {
    private static final long MOVE_MILLIS = 100;

    private final GameTimers timers = new GameTimers();
    private long now;
    private long nextMoveAt = MOVE_MILLIS;

    /** Starts the timers of the first state. */
    public SimulatedClock(List<HasTimers.Timer> running) {
        timers.follow(running, now);
    }

    /** Gives the timer that is the next to run out, if any runs. */
    public Optional<SystemInput.Timer> nextTimer() {
        return timerIn() == null ? Optional.empty() : Optional.of(new SystemInput.Timer(timers.first()));
    }

    /** Gives the timer that runs out before any of these seats can move, if there is one. */
    public Optional<SystemInput.Timer> timerBeforeMove(List<Integer> toMove) {
        return toMove.isEmpty() || timers.deadline() < nextMoveAt ? nextTimer() : Optional.empty();
    }

    /** Gives the milliseconds until the next timer runs out, or null if none runs. */
    public @Nullable Long timerIn() {
        long deadline = timers.deadline();
        return deadline == Long.MAX_VALUE ? null : deadline - now;
    }

    /** Lets the time of a move pass, after which these timers run. */
    public void afterMove(List<HasTimers.Timer> running) {
        now = nextMoveAt;
        nextMoveAt = now + MOVE_MILLIS;
        timers.follow(running, now);
    }

    /** Follows another input. Only a timer takes time, and it must be the {@link #nextTimer}. */
    public void after(SystemInput input, List<HasTimers.Timer> running) {
        if (input instanceof SystemInput.Timer timer) {
            now = timers.deadline();
            timers.ranOut(timer.name());
            if (now >= nextMoveAt) {
                nextMoveAt = now + MOVE_MILLIS;
            }
        }
        timers.follow(running, now);
    }
}
