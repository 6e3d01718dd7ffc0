package dev.parlour.server.testing;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.DropIn;
import dev.parlour.game.Game;
import dev.parlour.game.HasHeavyMoves;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Ticks;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A minimal ticking game: three seats set the speed of a count. A test can count its ticks and block its heavy move.
 */
public final class TickingCounterGame
        implements Game<
                        TickingCounterGame.Options,
                        TickingCounterGame.State,
                        TickingCounterGame.Speed,
                        TickingCounterGame.State>,
                DropIn,
                Ticks<TickingCounterGame.State>,
                HasHeavyMoves<TickingCounterGame.State, TickingCounterGame.Speed> {

    public static final int HEAVY = 7;

    public final AtomicLong ticksRun = new AtomicLong();
    public final CompletableFuture<Void> heavyBegun = new CompletableFuture<>();
    public final CompletableFuture<Void> heavyMayEnd = new CompletableFuture<>();

    public record Options(int padding) {}

    public record State(long beats, int speed, String padding) {}

    public record Speed(int perSecond) {}

    public static Payload speed(int perSecond) {
        return Payload.ofKind(new Speed(perSecond));
    }

    @Override
    public About about() {
        return new About("metronome", "Metronome", "Keep time.");
    }

    @Override
    public Options defaults() {
        return new Options(0);
    }

    @Override
    public int seats(Options options) {
        return 3;
    }

    @Override
    public State start(Setup<Options> setup) {
        return new State(0, 0, "x".repeat(setup.options().padding()));
    }

    @Override
    public Status status(State state) {
        return Status.toMove(0, 1, 2);
    }

    @Override
    public Step<State> play(State state, int seat, Speed move, Dice dice) {
        if (isHeavy(state, move)) {
            heavyBegun.complete(null);
            heavyMayEnd.join();
        }
        return Step.to(new State(state.beats(), move.perSecond(), state.padding()));
    }

    @Override
    public State view(State state, Viewer viewer) {
        return state;
    }

    @Override
    public int ticksPerSecond(State state) {
        return state.speed();
    }

    @Override
    public State tick(State state) {
        ticksRun.incrementAndGet();
        return new State(state.beats() + 1, state.speed(), state.padding());
    }

    @Override
    public String snapshot(State state) {
        return Codec.write(state);
    }

    @Override
    public State restore(String snapshot) {
        return Codec.read(snapshot, State.class);
    }

    @Override
    public boolean isHeavy(State state, Speed move) {
        return move.perSecond() == HEAVY;
    }
}
