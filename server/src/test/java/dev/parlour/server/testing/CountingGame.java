package dev.parlour.server.testing;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Payload;

/** A minimal game with turns: the seats add to a total, and whoever reaches 100 wins. It breaks on request. */
public final class CountingGame
        implements Game<CountingGame.Options, CountingGame.State, CountingGame.Add, CountingGame.State> {
    public static final int BREAKS_THE_RULES = 13;
    public static final int BREAKS_THE_VIEW = 66;

    public record Options(int seats) {}

    public record State(int seats, int total, int next) {}

    public record Add(int amount) {}

    public static Payload add(int amount) {
        return Payload.ofKind(new Add(amount));
    }

    @Override
    public About about() {
        return new About("tally", "Tally", "Reach 100.");
    }

    @Override
    public Options defaults() {
        return new Options(2);
    }

    @Override
    public int seats(Options options) {
        return options.seats();
    }

    @Override
    public State start(Setup<Options> setup) {
        return new State(setup.options().seats(), 0, 0);
    }

    @Override
    public Status status(State state) {
        int last = Math.floorMod(state.next() - 1, state.seats());
        return state.total() >= 100 ? Status.won(last, "hundred") : Status.toMove(state.next());
    }

    @Override
    public Step<State> play(State state, int seat, Add move, Dice dice) {
        if (move.amount() == BREAKS_THE_RULES) {
            throw new IllegalStateException("Unlucky");
        }
        return move.amount() < 1
                ? Step.refuse("too_small", "Add at least 1.")
                : Step.to(new State(state.seats(), state.total() + move.amount(), (seat + 1) % state.seats()));
    }

    @Override
    public State view(State state, Viewer viewer) {
        if (state.total() == BREAKS_THE_VIEW) {
            throw new IllegalStateException("Unshowable");
        }
        return state;
    }
}
