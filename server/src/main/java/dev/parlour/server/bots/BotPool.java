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

/** Hires bots and shares the thinking threads among them. A bot has one thought waiting at most, so rooms bound them. */
public final class BotPool {
    private final Executor executor;
    private final int threads;
    private final TimeSource time;
    private final Duration pause;
    private final SplittableRandom random;
    private final AtomicInteger searches = new AtomicInteger();

    /** Makes a pool whose bots' choices follow from {@code chance}, so that a run can be repeated. */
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

    /** Runs a thought with its share of the time wanted: when many wait, each thinks less, so that none waits long. */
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
