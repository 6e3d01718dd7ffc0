package dev.parlour.cli.text;

import dev.parlour.protocol.TimeControl;
import dev.parlour.protocol.TimeLimits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words for clocks, and for the limits on being away or idle. */
public final class TimeText {
    private static final int MINUTE = 60;
    private static final int HOUR = 60 * MINUTE;
    private static final int DAY = 24 * HOUR;

    private TimeText() {}

    /** Describes a clock in full: "5 min each", "3 min + 2 s a move", "1 day a move" or "no clock". */
    public static String clock(@Nullable TimeControl clock) {
        if (clock == null) {
            return "no clock";
        }
        if (clock.perMove() != null) {
            return span(clock.perMove()) + " a move";
        }
        return span(clock.initial()) + (clock.increment() == 0 ? " each" : " + " + span(clock.increment()) + " a move");
    }

    /** Returns a length of time exactly, such as "45 s", "1 min 30 s" or "2 days". */
    public static String span(long seconds) {
        long days = seconds / DAY;
        List<String> parts = new ArrayList<>();
        addUnlessZero(parts, days, days == 1 ? "day" : "days");
        addUnlessZero(parts, seconds % DAY / HOUR, "h");
        addUnlessZero(parts, seconds % HOUR / MINUTE, "min");
        addUnlessZero(parts, seconds % MINUTE, "s");
        return parts.isEmpty() ? "0 s" : String.join(" ", parts);
    }

    private static void addUnlessZero(List<String> parts, long count, String unit) {
        if (count > 0) {
            parts.add(count + " " + unit);
        }
    }

    /** States the limits in one sentence, which is empty if there are none. */
    public static String limits(@Nullable TimeLimits limits) {
        List<String> allowed = new ArrayList<>();
        if (limits != null && limits.idle() != null) {
            allowed.add("take " + span(limits.idle()) + " over a move");
        }
        if (limits != null && limits.away() != null) {
            allowed.add("be away for " + span(limits.away()));
        }
        return allowed.isEmpty() ? "" : "A player may " + String.join(" and ", allowed) + ".";
    }
}
