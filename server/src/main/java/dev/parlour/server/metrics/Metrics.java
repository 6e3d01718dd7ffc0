package dev.parlour.server.metrics;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The meters of one server. Any thread may use them. */
public final class Metrics implements AutoCloseable {

    public static final String MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8";

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<ErrorCode, Counter> refusals = new EnumMap<>(ErrorCode.class);
    private final Counter moves =
            Counter.builder("parlour.moves").description("Moves committed").register(registry);
    private final Timer moveLatency = latencyTimer("parlour.move.latency", "From handing a room a move to its answer")
            .register(registry);
    private final Timer commitLatency = latencyTimer(
                    "parlour.commit.latency", "From handing the store a room's entries to their commit")
            .register(registry);
    private final Timer loopLag = latencyTimer("parlour.event.loop.lag", "How late an event loop ran a task")
            .register(registry);
    private final Timer queueWait = Timer.builder("parlour.queue.wait")
            .description("How long a player waited in the queue for a game")
            .serviceLevelObjectives(millis(100, 1_000, 5_000, 15_000, 30_000, 60_000, 300_000, 900_000))
            .register(registry);
    private final Timer pairing = latencyTimer(
                    "parlour.tournament.pairing", "How long a tournament took to pair a round")
            .register(registry);
    private @Nullable JvmGcMetrics gcMetrics;

    public Metrics() {
        for (ErrorCode code : ErrorCode.values()) {
            refusals.put(
                    code,
                    Counter.builder("parlour.refusals")
                            .description("Errors sent over WebSockets")
                            .tag("code", Codec.word(code))
                            .register(registry));
        }
    }

    public void gauge(String name, String description, Supplier<Number> reading) {
        Gauge.builder(name, reading).description(description).register(registry);
    }

    public void recordRefusal(ErrorCode code) {
        Objects.requireNonNull(refusals.get(code)).increment();
    }

    public void recordMoveLatency(long nanos) {
        moveLatency.record(nanos, TimeUnit.NANOSECONDS);
    }

    public void recordCommit(int movesInIt, long nanos) {
        moves.increment(movesInIt);
        commitLatency.record(nanos, TimeUnit.NANOSECONDS);
    }

    public void recordLoopLag(long nanos) {
        loopLag.record(nanos, TimeUnit.NANOSECONDS);
    }

    public void recordPairing(long nanos) {
        pairing.record(nanos, TimeUnit.NANOSECONDS);
    }

    public void recordQueueWait(Duration waited) {
        queueWait.record(waited);
    }

    /** Returns the same pool, with the wait of each task timed. */
    public Executor timed(String name, Executor pool) {
        Timer wait = poolWait(name);
        return task -> {
            long since = System.nanoTime();
            pool.execute(() -> {
                wait.record(System.nanoTime() - since, TimeUnit.NANOSECONDS);
                task.run();
            });
        };
    }

    /** Returns a recorder of how many milliseconds the jobs in one of the scheduler's queues waited. */
    public LongConsumer waitRecorder(String queue) {
        Timer wait = poolWait(queue);
        return millis -> wait.record(millis, TimeUnit.MILLISECONDS);
    }

    private Timer poolWait(String name) {
        return latencyTimer("parlour.pool.wait", "How long a task waited for a thread")
                .tag("pool", name)
                .register(registry);
    }

    /** Returns every meter's reading. The JVM's meters are slow to load, so they are bound at the first call. */
    public synchronized String scrape() {
        if (gcMetrics == null) {
            gcMetrics = new JvmGcMetrics();
            gcMetrics.bindTo(registry);
            new JvmMemoryMetrics().bindTo(registry);
            new JvmThreadMetrics().bindTo(registry);
            new ProcessorMetrics().bindTo(registry);
            new FileDescriptorMetrics().bindTo(registry);
            new UptimeMetrics().bindTo(registry);
        }
        return registry.scrape();
    }

    @Override
    public synchronized void close() {
        if (gcMetrics != null) {
            gcMetrics.close();
        }
        registry.close();
    }

    private static Timer.Builder latencyTimer(String name, String description) {
        return Timer.builder(name)
                .description(description)
                .serviceLevelObjectives(millis(1, 2, 5, 10, 25, 50, 100, 250, 1_000, 5_000));
    }

    private static Duration[] millis(long... bounds) {
        return LongStream.of(bounds).mapToObj(Duration::ofMillis).toArray(Duration[]::new);
    }
}
