package dev.parlour.match;

import dev.parlour.game.Budget;
import dev.parlour.protocol.TimeControl;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Decides how long a bot thinks, for the server's bots and the headless client alike. */
public final class ThinkingTime {
    /** The time that a bot takes when its clock allows it. */
    public static final Duration DEFAULT = Duration.ofMillis(500);

    private static final int MOVES_TO_PLAN_FOR = 40;

    private ThinkingTime() {}

    /** Limits the wanted time to what the seat's clock can spare. */
    public static Duration within(
            Duration wanted, @Nullable TimeControl control, @Nullable List<Long> clocks, int seat) {
        if (control == null || clocks == null) {
            return wanted;
        }
        long left = clocks.get(seat);
        long spare = Math.min(left / 4, left / MOVES_TO_PLAN_FOR + control.increment() * 1000L / 2);
        return Duration.ofMillis(Math.min(wanted.toMillis(), spare));
    }

    /** Makes a budget that runs out this long from now, by a clock such as {@code System::nanoTime}. */
    public static Budget budget(Duration time, LongSupplier nanos) {
        long start = nanos.getAsLong();
        double allowed = (double) Math.max(1, time.toNanos());
        return nodes -> (nanos.getAsLong() - start) / allowed;
    }
}
