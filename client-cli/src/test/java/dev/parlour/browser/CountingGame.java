package dev.parlour.browser;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.HasTeams;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.WantsStandIns;
import java.util.List;

/** A game of two teams with no view of its own. Four count in turn, and the team that says five wins. */
public final class CountingGame
        implements OpenGame<CountingGame.Options, CountingGame.State, CountingGame.Count>,
                HasTeams<CountingGame.Options>,
                WantsStandIns {
    private static final int SEATS = 4;
    private static final int TARGET = 5;

    public record Options() {}

    public record State(int count) {}

    public record Count() {}

    @Override
    public About about() {
        return new About("counting", "Counting", "Count in turn. The team that says five wins.");
    }

    @Override
    public Options defaults() {
        return new Options();
    }

    @Override
    public int seats(Options options) {
        return SEATS;
    }

    @Override
    public int team(Options options, int seat) {
        return seat % 2;
    }

    @Override
    public State start(Setup<Options> setup) {
        return new State(0);
    }

    @Override
    public Status status(State state) {
        return state.count() == TARGET
                ? Status.won((TARGET - 1) % SEATS, "said_five")
                : Status.toMove(state.count() % SEATS);
    }

    @Override
    public List<Count> legalMoves(State view, int seat) {
        return List.of(new Count());
    }

    @Override
    public Step<State> play(State state, int seat, Count count, Dice dice) {
        return Step.to(new State(state.count() + 1));
    }
}
