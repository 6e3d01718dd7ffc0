package dev.parlour.server.bots;

import dev.parlour.game.Budget;
import dev.parlour.match.Rules;
import dev.parlour.match.ThinkingTime;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.time.TimeSource;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Creates bots and runs their searches on shared threads. A bot queues one search at most, which bounds the queue. */
public final class BotPool {
    private final Executor executor;
    private final int threads;
    private final TimeSource time;
    private final Duration pause;
    private final SplittableRandom random;
    private final AtomicInteger searches = new AtomicInteger();

    /** Makes a pool whose bots take at least {@code pause} to answer, and draw their choices from {@code random}. */
    public BotPool(Executor executor, int threads, TimeSource time, Duration pause, SplittableRandom random) {
        this.random = random;
        this.executor = executor;
        this.threads = threads;
        this.time = time;
        this.pause = pause;
    }

    public Peer createBot(SeatedPlayer bot, Rules rules, Rooms rooms) {
        return new ServerBot(bot, rules, rooms, this);
    }

    /** Runs a search. When many are queued each gets only a share of the time wanted, so that none waits long. */
    void think(Duration wanted, Consumer<Budget> search) {
        searches.incrementAndGet();
        executor.execute(() -> {
            try {
                search.accept(budget(wanted.dividedBy(Math.max(1, searches.get() / threads))));
            } finally {
                searches.decrementAndGet();
            }
        });
    }

    /** Linux ignores Java's priorities, so a bot lets others have its core each time that it looks at its budget. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static Budget budget(Duration share) {
        return ThinkingTime.budget(share, () -> {
            Thread.yield();
            return System.nanoTime();
        });
    }

    /** Gives a bot a generator of its own. */
    synchronized SplittableRandom newRandom() {
        return random.split();
    }

    Duration pause() {
        return pause;
    }

    TimeSource time() {
        return time;
    }
}
