package dev.parlour.game;

import java.time.Duration;
import java.util.List;

/**
 * A {@link Game} in which something happens when time runs out. Timers survive a restart, and stand still while the
 * server is down. A game that ticks has no timers, and counts its ticks instead.
 */
public interface HasTimers<S> {

    /** A countdown, known by its name. */
    record Timer(String name, Duration length) {
        public Timer {
            if (length.toMillis() < 1) {
                throw new IllegalArgumentException("A timer runs for a millisecond at least, not " + length + ".");
            }
        }
    }

    /**
     * Lists the timers that run in this state. One starts when its name first appears, and is cancelled when its name
     * is gone. One that is still listed after it has run out starts again.
     */
    List<Timer> timers(S state);

    /** Gives what follows when the timer of this name runs out. It must not be a refusal. */
    Step<S> onTimer(S state, String name, Dice dice);
}
