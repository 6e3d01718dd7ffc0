package dev.parlour.server.bots;

import dev.parlour.game.Budget;
import dev.parlour.match.ThinkingTime;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Runs bots' searches on some threads. A bot queues one search at most, which bounds the queue. */
final class SearchQueue {
    private final Executor executor;
    private final int threads;
    private final LongSupplier nanos;
    private final AtomicInteger searches = new AtomicInteger();

    SearchQueue(Executor executor, int threads, LongSupplier nanos) {
        this.executor = executor;
        this.threads = threads;
        this.nanos = nanos;
    }

    /** Runs a search. When many are queued each gets only a share of the time wanted, so that none waits long. */
    void run(Duration wanted, Consumer<Budget> search) {
        searches.incrementAndGet();
        executor.execute(() -> {
            try {
                search.accept(ThinkingTime.budget(wanted.dividedBy(Math.max(1, searches.get() / threads)), nanos));
            } finally {
                searches.decrementAndGet();
            }
        });
    }
}
