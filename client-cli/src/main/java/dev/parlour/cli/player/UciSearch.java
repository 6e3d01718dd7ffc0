package dev.parlour.cli.player;

import dev.parlour.match.ThinkingTime;
import dev.parlour.protocol.TimeControl;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The limits of one search by an engine.
 *
 * @param go the command that starts it
 * @param stopAfter how long the engine may search before it is sent {@code stop}
 */
record UciSearch(String go, Duration stopAfter) {
    /** The most that is held back from a clock, for the time that each move spends outside the engine. */
    private static final long LAG_MARGIN_MILLIS = 1000;

    /** How far past its {@code movetime} an engine may go, so that one which keeps to it is not sent {@code stop}. */
    private static final long OVERRUN_MILLIS = 250;

    /** Sets the limits for a seat's move. The clocks are in milliseconds, with White's first. */
    static UciSearch of(ThinkingLimit limit, @Nullable TimeControl control, @Nullable List<Long> clocks, int seat) {
        if (limit.nodes() != null) {
            return new UciSearch("go nodes " + limit.nodes(), limit.time().plus(limit.patience()));
        }
        if (control == null || clocks == null) {
            return new UciSearch(
                    "go movetime " + limit.time().toMillis(), limit.time().plusMillis(OVERRUN_MILLIS));
        }
        long left = clocks.get(seat);
        if (control.perMove() != null) {
            // Time that is not used is lost, so there is nothing to manage. Half is kept for a slow engine or network.
            long wanted = limit.moveTime() == null ? left : limit.time().toMillis();
            return withMoveTime("go", Math.min(wanted, left / 2), left);
        }
        long increment = control.increment() * 1000L;
        String go = "go wtime " + lessMargin(clocks.get(0), control) + " btime " + lessMargin(clocks.get(1), control)
                + " winc " + increment + " binc " + increment;
        if (limit.moveTime() == null) {
            return new UciSearch(go, halfway(lessMargin(left, control), left));
        }
        // Some engines ignore the clocks when they are given a movetime, so it must be one that the clock can spare.
        return withMoveTime(
                go, ThinkingTime.within(limit.time(), control, clocks, seat).toMillis(), left);
    }

    private static UciSearch withMoveTime(String go, long wanted, long left) {
        long millis = Math.max(1, wanted);
        return new UciSearch(go + " movetime " + millis, halfway(millis, Math.min(left, millis + 2 * OVERRUN_MILLIS)));
    }

    /** Once only the margin is left, an engine is told a tenth of its time, and so moves almost at once. */
    private static long lessMargin(long left, TimeControl control) {
        long margin = Math.min(LAG_MARGIN_MILLIS, control.initial() * 1000L / 4);
        return Math.max(1, Math.max(left - margin, left / 10));
    }

    private static Duration halfway(long fromMillis, long toMillis) {
        return Duration.ofMillis((fromMillis + toMillis) / 2);
    }
}
