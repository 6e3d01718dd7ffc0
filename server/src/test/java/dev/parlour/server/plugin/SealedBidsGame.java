package dev.parlour.server.plugin;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.ListsMoves;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Three players with secret purses bid in turn, for two rounds. Whoever has bid the most wins. */
public final class SealedBidsGame
        implements Game<SealedBidsGame.Options, SealedBidsGame.State, SealedBidsGame.Bid, SealedBidsGame.View>,
                ListsMoves<SealedBidsGame.Bid, SealedBidsGame.View> {
    private static final int SEATS = 3;

    record Options() {}

    record State(List<Integer> purses, List<Integer> bids, int turns) {}

    record Bid(int amount) {}

    /** A purse that the viewer may not see is 0. */
    record View(List<Integer> purses, int turns) {}

    @Override
    public About about() {
        return new About("sealed-bids", "Sealed bids", "Bid nothing, or your whole purse.");
    }

    @Override
    public Options defaults() {
        return new Options();
    }

    @Override
    public int seats(Options options) {
        return SEATS;
    }

    /** Nine digits, so that a purse turns up in a message only if it has leaked. */
    @Override
    public State start(Setup<Options> setup) {
        Stream<Integer> purses =
                Stream.generate(() -> 100_000_000 + setup.dice().roll(900_000_000));
        return new State(purses.limit(SEATS).toList(), Collections.nCopies(SEATS, 0), 0);
    }

    @Override
    public Status status(State state) {
        return state.turns() < 2 * SEATS
                ? Status.toMove(state.turns() % SEATS)
                : Status.won(state.bids().indexOf(Collections.max(state.bids())), "highest_bid");
    }

    @Override
    public List<Bid> legalMoves(View view, int seat) {
        return List.of(new Bid(0), new Bid(view.purses().get(seat)));
    }

    @Override
    public Step<State> play(State state, int seat, Bid bid, Dice dice) {
        if (bid.amount() != 0 && bid.amount() != state.purses().get(seat)) {
            return Step.refuse("bad_bid", "Bid nothing, or your whole purse.");
        }
        List<Integer> bids = new ArrayList<>(state.bids());
        bids.set(seat, Math.max(bids.get(seat), bid.amount()));
        return Step.to(new State(state.purses(), bids, state.turns() + 1));
    }

    @Override
    public View view(State state, Viewer viewer) {
        Stream<Integer> purses = IntStream.range(0, SEATS)
                .mapToObj(seat -> viewer.maySee(seat) ? state.purses().get(seat) : 0);
        return new View(purses.toList(), state.turns());
    }
}
