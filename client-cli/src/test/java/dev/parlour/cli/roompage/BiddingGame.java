package dev.parlour.cli.roompage;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.HandlesForfeits;
import dev.parlour.game.HasSeatRange;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A plugin for two to eight. Each names a number in turn, the highest is first, and who forfeits is last. */
final class BiddingGame
        implements OpenGame<BiddingGame.Options, BiddingGame.State, BiddingGame.Bid>,
                HasSeatRange<BiddingGame.Options>,
                HandlesForfeits<BiddingGame.State> {
    private static final int UNMADE = 0;
    private static final int OUT = -1;

    public record Options() {}

    public record State(List<Integer> bids) {}

    public record Bid(int amount) {}

    @Override
    public About about() {
        return new About("bidding", "Bidding", "Name the highest number.");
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
        return new State(Collections.nCopies(setup.sitters().size(), UNMADE));
    }

    @Override
    public Status status(State state) {
        List<Integer> bids = state.bids();
        if (bids.contains(UNMADE)) {
            return Status.toMove(bids.indexOf(UNMADE));
        }
        List<Integer> best =
                bids.stream().distinct().sorted(Collections.reverseOrder()).toList();
        return Status.ranked(bids.stream().map(bid -> best.indexOf(bid) + 1).toList(), "highest_bid");
    }

    @Override
    public List<Bid> legalMoves(State view, int seat) {
        return IntStream.rangeClosed(1, 5).mapToObj(Bid::new).toList();
    }

    @Override
    public Step<State> play(State state, int seat, Bid bid, Dice dice) {
        return with(state, seat, bid.amount());
    }

    @Override
    public Step<State> onForfeit(State state, int seat, Dice dice) {
        return with(state, seat, OUT);
    }

    @Override
    public boolean isOut(State state, int seat) {
        return state.bids().get(seat) == OUT;
    }

    private static Step<State> with(State state, int seat, int bid) {
        List<Integer> bids = new ArrayList<>(state.bids());
        bids.set(seat, bid);
        return Step.to(new State(bids));
    }
}
