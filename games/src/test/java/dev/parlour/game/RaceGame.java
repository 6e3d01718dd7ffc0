package dev.parlour.game;

import java.util.concurrent.atomic.AtomicInteger;

/** A tiny game for tests to break: the seats take turns to add 1 or 2, and whoever reaches the goal wins. */
public class RaceGame implements Game<RaceGame.Options, AtomicInteger, RaceGame.Add, RaceGame.Total> {
    static final int GOAL = 20;

    public enum Track {
        FLAT,
        UP_HILL
    }

    public record Options(Track track, int headStart) {}

    public record Add(int amount) {}

    public record Total(int total) {}

    @Override
    public About about() {
        return new About("race", "Race", "Add 1 or 2.");
    }

    @Override
    public Options defaults() {
        return new Options(Track.FLAT, 0);
    }

    /** The state is mutable only so that a subclass can make the mistake of changing it. */
    @Override
    public AtomicInteger start(Setup<Options> setup) {
        return new AtomicInteger(setup.options().headStart() + setup.dice().roll(3));
    }

    @Override
    public Status status(AtomicInteger total) {
        return total.get() >= GOAL ? Status.won(0, "goal") : Status.toMove(total.get() % 2);
    }

    @Override
    public Step<AtomicInteger> play(AtomicInteger total, int seat, Add move, Dice dice) {
        return move.amount() == 1 || move.amount() == 2
                ? Step.to(new AtomicInteger(total.get() + move.amount()))
                : refuse(total);
    }

    Step<AtomicInteger> refuse(AtomicInteger total) {
        return Step.refuse("bad_amount", "Add 1 or 2.");
    }

    @Override
    public Total view(AtomicInteger total, Viewer viewer) {
        return new Total(total.get());
    }
}
