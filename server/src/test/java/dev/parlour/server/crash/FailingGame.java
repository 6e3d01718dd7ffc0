package dev.parlour.server.crash;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import java.util.ArrayList;
import java.util.List;

/** A plugin for one player, which fails as its options or its move say. */
public final class FailingGame
        implements Game<FailingGame.Options, FailingGame.State, FailingGame.Fail, FailingGame.State> {
    public record Options(String how) {}

    public record State(int moves) {}

    public record Fail(String how) {}

    private final List<long[]> leaked = new ArrayList<>();

    @Override
    public About about() {
        return new About("failing", "Failing", "Fail.");
    }

    @Override
    public Options defaults() {
        return new Options("never");
    }

    @Override
    public int seats(Options options) {
        fail(options.how());
        return 1;
    }

    @Override
    public State start(Setup<Options> setup) {
        return new State(0);
    }

    @Override
    public Status status(State state) {
        return Status.toMove(0);
    }

    @Override
    public Step<State> play(State state, int seat, Fail move, Dice dice) {
        fail(move.how());
        return Step.to(new State(state.moves() + 1));
    }

    @Override
    public State view(State state, Viewer viewer) {
        return state;
    }

    private void fail(String how) {
        switch (how) {
            case "leak" -> {
                while (true) {
                    leaked.add(new long[1 << 10]);
                }
            }
            case "internal" -> throw new InternalError("on purpose");
            case "linkage" -> throw new NoClassDefFoundError("on purpose");
            case "assertion" -> throw new AssertionError("on purpose");
            case "overflow" -> throw new StackOverflowError("on purpose");
            default -> {}
        }
    }
}
