package dev.parlour.cli.load;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.HdrHistogram.Histogram;

/** The thread-safe counts of a run's moves, ticks, games and errors. */
final class LoadCounters {
    private static final int MOST_KINDS_OF_ERROR = 20;

    private final Histogram micros = new Histogram(3);
    private final Map<String, Long> errors = new TreeMap<>();
    private final Histogram lateMicros = new Histogram(3);
    private long games;
    private long ticksDue;

    synchronized void moved(long nanos) {
        micros.recordValue(Math.max(0, nanos / 1000));
    }

    synchronized void tickRan(long lateNanos) {
        lateMicros.recordValue(Math.max(0, lateNanos / 1000));
    }

    synchronized void ticksFellDue(long count) {
        ticksDue += count;
    }

    synchronized void finished() {
        games++;
    }

    synchronized void failed(String what) {
        errors.merge(errors.size() < MOST_KINDS_OF_ERROR || errors.containsKey(what) ? what : "others", 1L, Long::sum);
    }

    synchronized LoadReport report(LoadPlan plan, double seconds) {
        long moves = micros.getTotalCount();
        var ticks = ticksDue == 0
                ? null
                : new LoadReport.TickCounts(ticksDue, lateMicros.getTotalCount(), latency(lateMicros));
        return new LoadReport(
                plan.rules().id(),
                plan.rooms(),
                seconds,
                moves,
                moves / seconds,
                games,
                latency(micros),
                ticks,
                new TreeMap<>(errors));
    }

    private static LoadReport.Latency latency(Histogram micros) {
        DoubleUnaryOperator millis = percentile -> micros.getValueAtPercentile(percentile) / 1000.0;
        return new LoadReport.Latency(
                millis.applyAsDouble(50),
                millis.applyAsDouble(90),
                millis.applyAsDouble(99),
                millis.applyAsDouble(99.9),
                millis.applyAsDouble(100));
    }
}
