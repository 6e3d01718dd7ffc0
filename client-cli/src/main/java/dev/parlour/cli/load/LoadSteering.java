package dev.parlour.cli.load;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import io.netty.channel.EventLoop;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Steers the players of one real-time match, each at every tick or in turn at a fixed rate, and measures its ticks. An
 * input's latency runs from when it was due until an update acknowledges it.
 */
final class LoadSteering {
    private static final long LEAST_INTERVAL_NANOS = 100_000;

    /** Updates that were held up arrive together, and to answer them all would exceed what one tick takes. */
    private static final int MOST_IN_FLIGHT = 8;

    private record Sent(long n, long due) {}

    private final LoadGame game;
    private final List<LoadSocket> sockets;
    private final LoadCounters counters;
    private final List<Queue<Sent>> unacknowledged;
    private final TickMeter meter;
    private final long interval;
    private @Nullable Future<?> timer;
    private long due;
    private long slots;
    private long sent;

    /** Makes the steering of a match that is settled. */
    LoadSteering(LoadPlan plan, LoadGame game, List<LoadSocket> sockets, LoadCounters counters, int ticksPerSecond) {
        this.game = game;
        this.sockets = sockets;
        this.counters = counters;
        unacknowledged =
                sockets.stream().<Queue<Sent>>map(socket -> new ArrayDeque<>()).toList();
        meter = new TickMeter(counters, ticksPerSecond, game.tick(), System.nanoTime());
        interval = plan.rate() == null ? 0 : Math.max(LEAST_INTERVAL_NANOS, plan.interval());
    }

    /** Starts the inputs of a fixed rate, with the first due at this reading of {@link System#nanoTime} or else now. */
    void start(EventLoop loop, long firstDue) {
        if (interval > 0) {
            long now = System.nanoTime();
            long delay = Math.max(0, firstDue - now);
            due = now + delay;
            timer = loop.scheduleAtFixedRate(this::steerNextSeat, delay, interval, TimeUnit.NANOSECONDS);
        }
    }

    void stop() {
        if (timer != null) {
            timer.cancel(false);
        }
        if (!game.isOver()) {
            meter.countDue(System.nanoTime());
        }
    }

    /** Takes an update that the game has already seen. */
    void see(int seat, ServerMessage.Update update) {
        long now = System.nanoTime();
        meter.arrived(game.tick(), now);
        Queue<Sent> waiting = unacknowledged.get(seat);
        Long ack = update.ack();
        while (ack != null && !waiting.isEmpty() && waiting.element().n() <= ack) {
            counters.moved(now - waiting.remove().due());
        }
        if (!game.maySteer(seat)) {
            waiting.clear();
        } else if (interval == 0 && waiting.size() < MOST_IN_FLIGHT) {
            steer(seat, now);
        }
    }

    private void steerNextSeat() {
        int seat = (int) (slots++ % sockets.size());
        if (game.maySteer(seat)) {
            steer(seat, due);
        }
        due += interval;
    }

    private void steer(int seat, long wasDue) {
        unacknowledged.get(seat).add(new Sent(++sent, wasDue));
        sockets.get(seat).send(new ClientMessage.Input(game.code(), game.choose(seat), sent));
    }
}
