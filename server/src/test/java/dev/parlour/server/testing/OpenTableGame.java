package dev.parlour.server.testing;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HasSeatRange;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;

/** A game for two to eight, which the first seat wins by moving. */
public final class OpenTableGame
        implements Game<OpenTableGame.Options, OpenTableGame.State, OpenTableGame.Win, OpenTableGame.State>,
                HasSeatRange<OpenTableGame.Options> {
    record Options() {}

    record State(boolean won) {}

    record Win() {}

    @Override
    public About about() {
        return new About("open-table", "Open table", "Move, and win.");
    }

    @Override
    public Options defaults() {
        return new Options();
    }

    @Override
    public int seats(Options options) {
        return 8;
    }

    @Override
    public int minSeats(Options options) {
        return 2;
    }

    @Override
    public State start(Setup<Options> setup) {
        return new State(false);
    }

    @Override
    public Status status(State state) {
        return state.won() ? Status.won(0, "moved") : Status.toMove(0);
    }

    @Override
    public Step<State> play(State state, int seat, Win move, Dice dice) {
        return Step.to(new State(true));
    }

    @Override
    public State view(State state, Viewer viewer) {
        return state;
    }
}
