package dev.parlour.cli.bot;

import dev.parlour.cli.RunningCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Times the gaps between the rounds of a Swiss from what its bots print: from a round's last result to the first seat
 * taken in the next. That covers recording the result, pairing, opening a room and joining it.
 */
final class RoundGaps implements AutoCloseable {
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final List<Long> ends = new ArrayList<>();
    private final List<Long> gaps = new ArrayList<>();
    private final List<RunningCommand> bots;

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until it is closed.
    RoundGaps(List<RunningCommand> bots) {
        this.bots = bots;
        timer.scheduleWithFixedDelay(this::look, 0, 20, TimeUnit.MILLISECONDS);
    }

    synchronized List<Long> millis() {
        return List.copyOf(gaps);
    }

    private synchronized void look() {
        long now = TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
        if (ends.size() == gaps.size()
                && bots.stream().allMatch(bot -> bot.out().lines().count() > ends.size())) {
            ends.add(now);
        }
        if (ends.size() > gaps.size() && bots.stream().anyMatch(bot -> seatsTaken(bot) > ends.size())) {
            gaps.add(now - ends.get(gaps.size()));
        }
    }

    private static long seatsTaken(RunningCommand bot) {
        return bot.err().lines().filter(line -> line.contains(": playing")).count();
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
