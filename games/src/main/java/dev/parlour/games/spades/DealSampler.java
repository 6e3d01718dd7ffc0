package dev.parlour.games.spades;

import static dev.parlour.games.spades.Spades.SEATS;

import dev.parlour.games.spades.SpadesView.PlayedCard;
import java.util.random.RandomGenerator;

/**
 * Guesses the three hidden hands. Every guess fits the cards played and the voids shown, and guesses that explain the
 * bids are the more likely.
 */
final class DealSampler {
    private static final int SWAPS = 40;

    private final Playout seen;
    private final RandomGenerator random;
    private final int viewer;
    private final long[] played = new long[SEATS];
    private final int[] room = new int[SEATS];
    private final double[] misfits = new double[SEATS];

    DealSampler(SpadesView view, Playout seen, RandomGenerator random) {
        this.seen = seen;
        this.random = random;
        viewer = seen.toMove();
        for (PlayedCard each : view.played()) {
            played[each.seat()] |= 1L << Cards.DECK.indexOf(each.card());
        }
    }

    /** Sets a table to what the viewer has seen, with a guess for the other hands. */
    void sample(Playout table) {
        table.copyFrom(seen);
        deal(table);
        for (int seat = 0; seat < SEATS; seat++) {
            misfits[seat] = misfit(seat, table.hand(seat));
        }
        for (int swap = 0; swap < SWAPS; swap++) {
            trySwap(table, other(swap), other(swap + 1));
        }
    }

    private int other(int index) {
        return (viewer + 1 + index % (SEATS - 1)) % SEATS;
    }

    /** Gives each unseen card to a seat that can hold it, as long as the rest can still be dealt. */
    private void deal(Playout table) {
        for (int seat = 0; seat < SEATS; seat++) {
            room[seat] = seat == viewer ? 0 : Spades.TRICKS - Long.bitCount(played[seat]);
        }
        long rest = seen.unplayed() & ~seen.hand(viewer);
        while (rest != 0) {
            long card = Long.lowestOneBit(rest);
            int seat = seatOfPlace(random.nextInt(Long.bitCount(rest)));
            room[seat]--;
            if ((seen.voids(seat) & card) == 0 && canDeal(rest ^ card)) {
                table.setHand(seat, table.hand(seat) | card);
                rest ^= card;
            } else {
                room[seat]++;
            }
        }
    }

    /** Gives the seat that one of the free places in the hands belongs to. */
    private int seatOfPlace(int place) {
        int seat = 0;
        for (int places = room[0]; places <= place; places += room[seat]) {
            seat++;
        }
        return seat;
    }

    /** Checks Hall's condition: each seat, and each pair of seats, has room for the cards that no other can hold. */
    private boolean canDeal(long cards) {
        for (int index = 0; index < SEATS - 1; index++) {
            int first = other(index);
            int second = other(index + 1);
            long notThird = cards & seen.voids(other(index + 2));
            if (Long.bitCount(notThird) > room[first] + room[second]
                    || Long.bitCount(notThird & seen.voids(second)) > room[first]) {
                return false;
            }
        }
        return true;
    }

    /** Takes a Metropolis step: two seats exchange a card, always if that fits their bids better, and else by chance. */
    private void trySwap(Playout table, int one, int two) {
        long fromOne = table.hand(one) & ~seen.voids(two);
        long fromTwo = table.hand(two) & ~seen.voids(one);
        if (fromOne == 0 || fromTwo == 0) {
            return;
        }
        long pair = anyOf(fromOne) | anyOf(fromTwo);
        double misfitOne = misfit(one, table.hand(one) ^ pair);
        double misfitTwo = misfit(two, table.hand(two) ^ pair);
        double worse = misfitOne + misfitTwo - misfits[one] - misfits[two];
        if (worse <= 0 || worse < random.nextExponential()) {
            table.setHand(one, table.hand(one) ^ pair);
            table.setHand(two, table.hand(two) ^ pair);
            misfits[one] = misfitOne;
            misfits[two] = misfitTwo;
        }
    }

    private long anyOf(long cards) {
        return 1L << CardSets.nth(cards, random.nextInt(Long.bitCount(cards)));
    }

    /** Says how unlikely a seat's bid is if it still holds these cards, as a negative log-likelihood. */
    private double misfit(int seat, long held) {
        long dealt = held | played[seat];
        int bid = seen.bid(seat);
        if (bid == Playout.NO_BID) {
            return 0;
        }
        if (bid == 0) {
            return 5 * Math.max(0, BiddingRules.nilRisk(dealt) - BiddingRules.NIL_RISK);
        }
        double error = BiddingRules.expectedTricks(dealt) - bid;
        return 1.5 * error * error;
    }
}
