package dev.parlour.server.bots;

import dev.parlour.match.Rules;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.time.TimeSource;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;

/**
 * Creates bots and gives them threads. Searches for a move and for a tick's input have separate threads, since one of the
 * first lasts many ticks and the second never stop coming.
 */
public final class BotPool {
    private final SearchQueue moves;
    private final SearchQueue inputs;
    private final TimeSource time;
    private final Duration pause;
    private final SplittableRandom random;

    /** Makes a pool whose bots take at least {@code pause} over a move, and draw their choices from {@code random}. */
    public BotPool(
            Executor forMoves,
            Executor forInputs,
            int threads,
            TimeSource time,
            Duration pause,
            SplittableRandom random) {
        this.moves = new SearchQueue(forMoves, threads, BotPool::yieldAndReadClock);
        this.inputs = new SearchQueue(forInputs, threads, System::nanoTime);
        this.random = random;
        this.time = time;
        this.pause = pause;
    }

    public Peer createBot(SeatedPlayer bot, Rules rules, Rooms rooms) {
        return new ServerBot(bot, rules, rooms, this);
    }

    SearchQueue moves() {
        return moves;
    }

    SearchQueue inputs() {
        return inputs;
    }

    /** Linux ignores Java's priorities, so a bot lets others have its core each time that it looks at its budget. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static long yieldAndReadClock() {
        Thread.yield();
        return System.nanoTime();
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
