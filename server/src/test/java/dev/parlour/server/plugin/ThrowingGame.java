package dev.parlour.server.plugin;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HasScores;
import dev.parlour.game.ListsMoves;
import dev.parlour.game.Score;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import java.util.List;

/** A game that throws in the method that its options name: at the start, or else on its third move. */
final class ThrowingGame
        implements Game<ThrowingGame.Options, ThrowingGame.State, ThrowingGame.Pass, ThrowingGame.State>,
                ListsMoves<ThrowingGame.Pass, ThrowingGame.State>,
                HasScores<ThrowingGame.State> {
    record Options(String breaks) {}

    record State(String breaks, int moves) {
        State passing(String method) {
            if (breaks.equals(method) && moves == (method.equals("start") ? 0 : 3)) {
                // What a plugin throws when its jar lacks a library.
                throw new NoClassDefFoundError("in " + method);
            }
            return this;
        }
    }

    record Pass(int number) {}

    @Override
    public About about() {
        return new About("brittle", "Brittle", "Pass.");
    }

    @Override
    public Options defaults() {
        return new Options("never");
    }

    @Override
    public State start(Setup<Options> setup) {
        return new State(setup.options().breaks(), 0).passing("start");
    }

    @Override
    public Status status(State state) {
        return state.passing("status").moves() == 3 && state.breaks().equals("score")
                ? Status.won(0, "passed")
                : Status.toMove(state.moves() % 2);
    }

    @Override
    public Step<State> play(State state, int seat, Pass pass, Dice dice) {
        return Step.to(new State(state.breaks(), state.moves() + 1).passing("play"));
    }

    @Override
    public State view(State state, Viewer viewer) {
        return state.passing("view");
    }

    @Override
    public List<Pass> legalMoves(State view, int seat) {
        return List.of(new Pass(view.passing("legalMoves").moves()));
    }

    @Override
    public Score score(State state, int winner) {
        return new Score("all", state.passing("score").moves(), "moves", true);
    }
}
