package dev.parlour.server.testing;

import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HandlesForfeits;
import dev.parlour.game.HasBots;
import dev.parlour.game.RealTimeGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Ticks;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A match that ticks, in which each seat adds to its own distance. It comes on each of the two interfaces for ticks. */
public abstract class RaceGame
        implements Game<RaceGame.Options, RaceGame.State, RaceGame.Push, RaceGame.State>,
                HandlesForfeits<RaceGame.State>,
                HasBots<RaceGame.Options, RaceGame.Push, RaceGame.State> {
    public static final int CRASHES = -1;
    public static final int THROWS = -2;

    /** Runs within each tick, so that a test can make it slow. */
    public Runnable duringTick = () -> {};

    /** Nobody may move for {@code countdown} ticks, and the race ends after {@code length}. */
    public record Options(int seats, int speed, int countdown, int length) {}

    public record State(Options options, int tick, List<Integer> distances, List<Integer> out) {}

    public record Push(int by) {}

    public static Payload push(int by) {
        return Payload.ofKind(new Push(by));
    }

    @Override
    public Options defaults() {
        return new Options(2, 20, 0, 1_000_000);
    }

    @Override
    public int seats(Options options) {
        return options.seats();
    }

    @Override
    public State start(Setup<Options> setup) {
        return new State(setup.options(), 0, Collections.nCopies(setup.options().seats(), 0), List.of());
    }

    @Override
    public Status status(State state) {
        if (state.tick() >= state.options().length()) {
            return Status.drawn("finish");
        }
        return Status.toMove(IntStream.range(0, state.distances().size())
                .filter(seat -> state.tick() >= state.options().countdown() && !isOut(state, seat))
                .toArray());
    }

    @Override
    public State view(State state, Viewer viewer) {
        return state;
    }

    @Override
    public boolean isOut(State state, int seat) {
        return state.out().contains(seat);
    }

    @Override
    public Step<State> onForfeit(State state, int seat, Dice dice) {
        return Step.to(pushed(state, seat, CRASHES));
    }

    @Override
    public Bot<Push, State> bot(Level level, Options options, RandomGenerator random) {
        return (view, seat, budget) -> new Push(1);
    }

    public int ticksPerSecond(State state) {
        return state.options().speed();
    }

    State ticked(State state) {
        duringTick.run();
        return new State(state.options(), state.tick() + 1, state.distances(), state.out());
    }

    static State pushed(State state, int seat, int by) {
        List<Integer> distances = new ArrayList<>(state.distances());
        List<Integer> out = new ArrayList<>(state.out());
        switch (by) {
            case THROWS -> throw new IllegalStateException("Broken on purpose");
            case CRASHES -> out.add(seat);
            default -> distances.set(seat, distances.get(seat) + by);
        }
        return new State(state.options(), state.tick(), distances, out);
    }

    /** The race as a {@link RealTimeGame}. */
    public static final class RealTime extends RaceGame implements RealTimeGame<Options, State, Push, State> {
        @Override
        public About about() {
            return new About("race", "Race", "Push on.");
        }

        @Override
        public Step<State> tick(State state, List<Input<Push>> inputs, Dice dice) {
            State next = state;
            for (Input<Push> input : inputs) {
                next = pushed(next, input.seat(), input.input().by());
            }
            return Step.to(ticked(next));
        }
    }

    /** The race on {@link Ticks}. */
    public static final class OnTicks extends RaceGame implements Ticks<State> {
        @Override
        public About about() {
            return new About("race-on-ticks", "Race on ticks", "Push on.");
        }

        @Override
        public Step<State> play(State state, int seat, Push move, Dice dice) {
            return Step.to(pushed(state, seat, move.by()));
        }

        @Override
        public State tick(State state) {
            return ticked(state);
        }

        @Override
        public String snapshot(State state) {
            return Codec.write(state);
        }

        @Override
        public State restore(String snapshot) {
            return Codec.read(snapshot, State.class);
        }
    }
}
