package dev.parlour.game;

import dev.parlour.protocol.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A tiny real-time game for tests to break. After a countdown, each tick carries every runner on by the dice and by
 * their pushes, and the first past the goal wins.
 */
public class Sprint
        implements RealTimeGame<Sprint.Options, Sprint.Track, Sprint.Push, Sprint.Track>,
                HasSeatRange<Sprint.Options>,
                HandlesForfeits<Sprint.Track>,
                HasBots<Sprint.Options, Sprint.Push, Sprint.Track> {
    public static final int COUNTDOWN = 3;
    private static final int OUT = -1;

    public record Options(int goal) {}

    public record Track(int goal, int tick, List<Integer> runners) {}

    public record Push(int strength, String cry) {}

    public record Started() {}

    @Override
    public About about() {
        return new About("sprint", "Sprint", "Push to run faster.");
    }

    @Override
    public Options defaults() {
        return new Options(30);
    }

    @Override
    public int seats(Options options) {
        return 3;
    }

    @Override
    public int minSeats(Options options) {
        return 2;
    }

    @Override
    public Track start(Setup<Options> setup) {
        return new Track(
                setup.options().goal(), 0, Collections.nCopies(setup.sitters().size(), 0));
    }

    @Override
    public Status status(Track track) {
        if (Collections.max(track.runners()) >= track.goal()) {
            return Status.byScore(track.runners(), "goal");
        }
        return Status.toMove(IntStream.range(0, track.runners().size())
                .filter(seat -> track.tick() >= COUNTDOWN && !isOut(track, seat))
                .toArray());
    }

    @Override
    public int ticksPerSecond(Track track) {
        return track.tick() < COUNTDOWN ? 1 : 2;
    }

    @Override
    public Step<Track> tick(Track track, List<Input<Push>> inputs, Dice dice) {
        List<Integer> runners = new ArrayList<>(track.runners());
        runners.replaceAll(at -> at == OUT || track.tick() < COUNTDOWN ? at : at + dice.roll(2));
        inputs.forEach(each ->
                runners.set(each.seat(), runners.get(each.seat()) + each.input().strength()));
        Track next = new Track(track.goal(), track.tick() + 1, runners);
        return next.tick() == COUNTDOWN ? Step.to(next, new Started()) : Step.to(next);
    }

    @Override
    public Step<Track> onForfeit(Track track, int seat, Dice dice) {
        List<Integer> runners = new ArrayList<>(track.runners());
        runners.set(seat, OUT);
        return Step.to(new Track(track.goal(), track.tick(), runners));
    }

    @Override
    public boolean isOut(Track track, int seat) {
        return track.runners().get(seat) == OUT;
    }

    @Override
    public Track view(Track track, Viewer viewer) {
        return track;
    }

    @Override
    public Bot<Push, Track> bot(Level level, Options options, RandomGenerator random) {
        return (view, seat, budget) -> new Push(1 + level.ordinal(), "Go");
    }
}
