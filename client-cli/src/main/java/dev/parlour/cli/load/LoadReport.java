package dev.parlour.cli.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The results of a load test. A move's latency runs from when it was due until all its players have its update.
 *
 * @param moves in a real-time game, the inputs that were applied
 * @param ticks absent in a game of turns
 * @param errors how often each thing went wrong
 */
public record LoadReport(
        String game,
        int rooms,
        double seconds,
        long moves,
        double movesPerSecond,
        long games,
        Latency latencyMillis,
        @Nullable TickCounts ticks,
        Map<String, Long> errors) {
    /** Percentiles, to three figures. */
    public record Latency(double p50, double p90, double p99, double p999, double max) {
        String text() {
            return String.format(
                    Locale.ROOT, "p50 %.2f ms, p90 %.2f, p99 %.2f, p99.9 %.2f, most %.2f", p50, p90, p99, p999, max);
        }
    }

    /** The ticks that should have run and those that did, with how late these reached all their players. */
    public record TickCounts(long due, long run, Latency lateMillis) {
        double percentRun() {
            return 100.0 * run / due;
        }
    }

    public long errorCount() {
        return errors.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Returns the line that shows a run's progress. */
    public String brief() {
        return String.format(
                Locale.ROOT,
                "%.0f s  %,d moves  %,.0f a second  p99 %.1f ms  %s%,d errors",
                seconds,
                moves,
                movesPerSecond,
                latencyMillis.p99(),
                ticks == null ? "" : String.format(Locale.ROOT, "%.1f%% of ticks  ", ticks.percentRun()),
                errorCount());
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(String.format(Locale.ROOT, "load     %,d rooms of %s for %.1f s", rooms, game, seconds));
        lines.add(String.format(
                Locale.ROOT,
                "%-8s %,d, or %,.0f a second; %,d games finished",
                ticks == null ? "moves" : "inputs",
                moves,
                movesPerSecond,
                games));
        lines.add("latency  " + latencyMillis.text());
        if (ticks != null) {
            lines.add(String.format(
                    Locale.ROOT,
                    "ticks    %,d run of %,d due, or %.2f%%",
                    ticks.run(),
                    ticks.due(),
                    ticks.percentRun()));
            lines.add("late     " + ticks.lateMillis().text());
        }
        lines.add("errors   " + (errors.isEmpty() ? "none" : errorCount()));
        errors.forEach((what, count) -> lines.add(String.format(Locale.ROOT, "%,7d  %s", count, what)));
        return lines;
    }
}
