package dev.parlour.cli.load;

import java.util.Map;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;

/** The thread-safe counts of a run's moves, games and errors. */
final class LoadCounters {
    private static final int MOST_KINDS_OF_ERROR = 20;

    private final Histogram micros = new Histogram(3);
    private final Map<String, Long> errors = new TreeMap<>();
    private long games;

    synchronized void moved(long nanos) {
        micros.recordValue(Math.max(0, nanos / 1000));
    }

    synchronized void finished() {
        games++;
    }

    synchronized void failed(String what) {
        errors.merge(errors.size() < MOST_KINDS_OF_ERROR || errors.containsKey(what) ? what : "others", 1L, Long::sum);
    }

    synchronized LoadReport report(LoadPlan plan, double seconds) {
        long moves = micros.getTotalCount();
        var latency = new LoadReport.Latency(millis(50), millis(90), millis(99), millis(99.9), millis(100));
        return new LoadReport(
                plan.rules().id(),
                plan.rooms(),
                seconds,
                moves,
                moves / seconds,
                games,
                latency,
                new TreeMap<>(errors));
    }

    private double millis(double percentile) {
        return micros.getValueAtPercentile(percentile) / 1000.0;
    }
}
