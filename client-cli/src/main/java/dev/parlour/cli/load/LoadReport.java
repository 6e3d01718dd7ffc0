package dev.parlour.cli.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The results of a load test. A move's latency runs from when it was due until all its players have its update.
 *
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
        Map<String, Long> errors) {
    /** Percentiles, to three figures. */
    public record Latency(double p50, double p90, double p99, double p999, double max) {}

    public long errorCount() {
        return errors.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Returns the line that shows a run's progress. */
    public String brief() {
        return String.format(
                Locale.ROOT,
                "%.0f s  %,d moves  %,.0f a second  p99 %.1f ms  %,d errors",
                seconds,
                moves,
                movesPerSecond,
                latencyMillis.p99(),
                errorCount());
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(String.format(Locale.ROOT, "load     %,d rooms of %s for %.1f s", rooms, game, seconds));
        lines.add(String.format(
                Locale.ROOT, "moves    %,d, or %,.0f a second; %,d games finished", moves, movesPerSecond, games));
        lines.add(String.format(
                Locale.ROOT,
                "latency  p50 %.2f ms, p90 %.2f, p99 %.2f, p99.9 %.2f, most %.2f",
                latencyMillis.p50(),
                latencyMillis.p90(),
                latencyMillis.p99(),
                latencyMillis.p999(),
                latencyMillis.max()));
        lines.add("errors   " + (errors.isEmpty() ? "none" : errorCount()));
        errors.forEach((what, count) -> lines.add(String.format(Locale.ROOT, "%,7d  %s", count, what)));
        return lines;
    }
}
