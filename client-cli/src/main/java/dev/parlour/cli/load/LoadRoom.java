package dev.parlour.cli.load;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import io.netty.channel.EventLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The players of one room, who play game after game on one event loop, and reconnect after any fault. Moves are due on
 * a fixed schedule, which avoids coordinated omission: a stall counts against every move that it delays.
 */
final class LoadRoom {
    static final long TIMEOUT_SECONDS = 15;

    /** An input meets these if its seat goes out, or its match ends, while it is on the way. */
    private static final Set<ErrorCode> TOO_LATE =
            Set.of(ErrorCode.NOT_YOUR_TURN, ErrorCode.GAME_OVER, ErrorCode.NOT_IN_ROOM);

    private enum State {
        SEATING,
        READY,
        DUE,
        SENT,
        AWAY,
        DONE
    }

    private final LoadPlan plan;
    private final EventLoop loop;
    private final LoadCounters counters;
    private final RandomGenerator random = new SplittableRandom();
    private final List<LoadSocket> sockets = new ArrayList<>();
    private final CompletableFuture<Void> seated = new CompletableFuture<>();
    private final CompletableFuture<Void> done = new CompletableFuture<>();
    private final int ticksPerSecond;
    private @Nullable LoadGame current;
    private @Nullable LoadSteering steering;
    private @Nullable Future<?> timer;
    private State state = State.AWAY;
    private boolean running;
    private boolean stopping;
    private long due;

    LoadRoom(LoadPlan plan, EventLoop loop, LoadCounters counters) {
        this.plan = plan;
        this.loop = loop;
        this.counters = counters;
        ticksPerSecond = plan.ticksPerSecond();
    }

    /** Connects and opens a game. The future fails if the first attempt does. */
    CompletableFuture<Void> open() {
        loop.execute(this::connect);
        return seated;
    }

    /** Plays, with the first move due at this reading of {@link System#nanoTime}. */
    void start(long firstDue) {
        loop.execute(() -> {
            running = true;
            due = firstDue;
            proceed();
        });
    }

    /** Leaves, once any request in flight has been answered. */
    CompletableFuture<Void> stop() {
        loop.execute(() -> {
            stopping = true;
            if (state != State.SENT && state != State.SEATING) {
                leave(State.DONE);
            }
        });
        return done;
    }

    private void connect() {
        await(State.SEATING);
        connectNextPlayer();
    }

    /** Players connect one after another, so that each one's seat is their index. */
    private void connectNextPlayer() {
        int seat = sockets.size();
        sockets.add(new LoadSocket(
                plan.server().socket(), loop, ticksPerSecond > 0, message -> onMessage(seat, message), this::fail));
    }

    private void onMessage(int seat, ServerMessage message) {
        if (message instanceof ServerMessage.Failure failure) {
            if (ticksPerSecond == 0 || !TOO_LATE.contains(failure.code())) {
                fail(Codec.word(failure.code()) + ": " + failure.message());
            }
        } else if (message instanceof ServerMessage.Welcome) {
            enter(seat);
        } else if (message instanceof ServerMessage.Room room) {
            entered(seat, room);
        } else if (message instanceof ServerMessage.Update update
                && current != null
                && current.code().equals(update.room())) {
            current.see(seat, update);
            if (steering != null) {
                steering.see(seat, update);
            }
            proceed();
        }
    }

    private void enter(int seat) {
        if (seat == sockets.size()) {
            connectNextPlayer();
        } else {
            sockets.get(seat).send(current == null ? plan.create() : new ClientMessage.Join(current.code()));
        }
    }

    private void entered(int seat, ServerMessage.Room room) {
        if (current == null && room.status() != RoomStatus.OVER) {
            current = new LoadGame(plan, room, random);
        }
        boolean newest = room.players().indexOf(null) == seat + 1;
        if (room.status() == RoomStatus.WAITING && newest) {
            enter(seat + 1);
        }
    }

    private void proceed() {
        LoadGame game = current;
        if (game == null || !game.isSettled() || (state == State.DUE && !game.isOver())) {
            return;
        }
        if (state == State.SENT) {
            counters.moved(System.nanoTime() - due);
            due += plan.interval();
        }
        seated.complete(null);
        boolean prompted = state == State.READY && plan.create().bot() != null;
        become(State.READY);
        if (stopping) {
            leave(State.DONE);
        } else if (game.isOver()) {
            counters.finished();
            stopSteering();
            sockets.forEach(socket -> socket.send(new ClientMessage.Leave(game.code())));
            current = null;
            await(State.SEATING);
            enter(0);
        } else if (running && ticksPerSecond > 0) {
            steer(game);
        } else if (running && game.mover().isPresent()) {
            schedule(game, prompted || plan.rate() == null);
        }
    }

    /** Starts to steer a real-time match, and expects its next tick. */
    private void steer(LoadGame game) {
        await(State.READY);
        if (steering == null) {
            steering = new LoadSteering(plan, game, sockets, counters, ticksPerSecond);
            steering.start(loop, due);
        }
    }

    private void stopSteering() {
        if (steering != null) {
            steering.stop();
            steering = null;
        }
    }

    /** With no fixed rate, or after the server's bot has been thinking, a move is never due in the past. */
    private void schedule(LoadGame game, boolean notBeforeNow) {
        long now = System.nanoTime();
        if (notBeforeNow && due - now < 0) {
            due = now;
        }
        become(State.DUE);
        timer = loop.schedule(() -> send(game), due - now, TimeUnit.NANOSECONDS);
    }

    /** The mover is chosen only now, because a game's timer may have passed the turn on since the move was scheduled. */
    private void send(LoadGame game) {
        Optional<Integer> mover = game.isSettled() ? game.mover() : Optional.empty();
        if (mover.isEmpty()) {
            become(State.READY);
            return;
        }
        await(State.SENT);
        sockets.get(mover.get()).send(game.move(mover.get()));
    }

    private void await(State waiting) {
        become(waiting);
        timer = loop.schedule(() -> fail("no answer in " + TIMEOUT_SECONDS + " s"), TIMEOUT_SECONDS, TimeUnit.SECONDS);
    }

    private void become(State next) {
        state = next;
        if (timer != null) {
            timer.cancel(false);
            timer = null;
        }
    }

    private void fail(String what) {
        counters.failed(what);
        seated.completeExceptionally(new IllegalStateException(what));
        leave(stopping ? State.DONE : State.AWAY);
        if (!stopping) {
            timer = loop.schedule(this::connect, 1, TimeUnit.SECONDS);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Closing cannot fail, and its end is passed on to done.
    private void leave(State next) {
        become(next);
        stopSteering();
        List<CompletableFuture<Void>> leaving = new ArrayList<>();
        for (LoadSocket socket : sockets) {
            // A table with stand-ins goes on until the last of its players has left.
            if (current != null) {
                leaving.add(socket.closeAfter(new ClientMessage.Leave(current.code())));
            } else {
                socket.close();
            }
        }
        sockets.clear();
        current = null;
        if (next == State.DONE) {
            CompletableFuture.allOf(leaving.toArray(CompletableFuture<?>[]::new))
                    .thenRun(() -> done.complete(null));
        }
    }
}
