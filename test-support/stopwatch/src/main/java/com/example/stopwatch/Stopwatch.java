package com.example.stopwatch;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Ticks;
import dev.parlour.protocol.Codec;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;

/**
 * A plugin that ticks, which is compiled against each release and so may use only the oldest one's API. Each move notes
 * the tick on which it fell, so a server that restores moves and ticks in the wrong order gives another view.
 */
@NullMarked
public final class Stopwatch
        implements OpenGame<Stopwatch.Options, Stopwatch.State, Stopwatch.Lap>, Ticks<Stopwatch.State> {
    private static final int LAPS = 12;

    public record Options() {}

    public record State(long generation, List<Long> laps) {}

    public record Lap() {}

    @Override
    public About about() {
        return new About("stopwatch", "Stopwatch", "Take turns to note the time, until there are twelve laps.");
    }

    @Override
    public Options defaults() {
        return new Options();
    }

    @Override
    public State start(Setup<Options> setup) {
        return new State(0, List.of());
    }

    @Override
    public Status status(State state) {
        int laps = state.laps().size();
        return laps == LAPS ? Status.drawn("all_laps") : Status.toMove(laps % 2);
    }

    @Override
    public List<Lap> legalMoves(State state, int seat) {
        return List.of(new Lap());
    }

    @Override
    public Step<State> play(State state, int seat, Lap lap, Dice dice) {
        Stream<Long> laps = Stream.concat(state.laps().stream(), Stream.of(state.generation()));
        return Step.to(new State(state.generation(), laps.toList()));
    }

    @Override
    public int ticksPerSecond(State state) {
        return 10;
    }

    @Override
    public State tick(State state) {
        return new State(state.generation() + 1, state.laps());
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
