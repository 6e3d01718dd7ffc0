package dev.parlour.games.spades;

import static dev.parlour.games.spades.CardSets.SPADES;
import static dev.parlour.games.spades.Spades.SEATS;

import dev.parlour.games.spades.SpadesView.PlayedCard;
import java.util.Arrays;

/**
 * A hand in play on bit masks, which the bots change in place so that a search allocates nothing. It is the fast twin
 * of {@link Deal}. Made from a view, it holds only the viewer's cards until the others are guessed.
 */
final class Playout {
    static final int NO_BID = -1;

    private final long[] hands = new long[SEATS];
    private final long[] voids = new long[SEATS];
    private final int[] bids = new int[SEATS];
    private final int[] tricks = new int[SEATS];
    private long unplayed = CardSets.ALL;
    private int toMove;
    private int onTable;
    private long suitLed;
    private int bestCard;
    private int bestSeat;

    /** Replays what the seat to move has seen. */
    static Playout of(SpadesView view, int seat) {
        Playout table = new Playout();
        Arrays.setAll(table.bids, each -> {
            Integer bid = view.bids().get(each);
            return bid == null ? NO_BID : bid;
        });
        for (PlayedCard played : view.played()) {
            table.toMove = played.seat();
            table.play(Cards.DECK.indexOf(played.card()));
        }
        table.toMove = seat;
        table.hands[seat] = CardSets.of(view.hand());
        return table;
    }

    void copyFrom(Playout other) {
        System.arraycopy(other.hands, 0, hands, 0, SEATS);
        System.arraycopy(other.voids, 0, voids, 0, SEATS);
        System.arraycopy(other.bids, 0, bids, 0, SEATS);
        System.arraycopy(other.tricks, 0, tricks, 0, SEATS);
        unplayed = other.unplayed;
        toMove = other.toMove;
        onTable = other.onTable;
        suitLed = other.suitLed;
        bestCard = other.bestCard;
        bestSeat = other.bestSeat;
    }

    /** Makes a move for the seat whose turn it is: a number of tricks in the bidding, and a card after it. */
    void move(int move) {
        if (isBidding()) {
            bids[toMove] = move;
            toMove = (toMove + 1) % SEATS;
        } else {
            play(move);
        }
    }

    private void play(int card) {
        if (onTable == 0) {
            suitLed = CardSets.suitOf(card);
            if (suitLed == SPADES && !spadesBroken()) {
                voids[toMove] |= CardSets.ALL & ~SPADES;
            }
        } else if (!CardSets.has(suitLed, card)) {
            voids[toMove] |= suitLed;
        }
        if (onTable == 0 || CardSets.has(CardSets.beating(bestCard), card)) {
            bestCard = card;
            bestSeat = toMove;
        }
        hands[toMove] &= ~(1L << card);
        unplayed &= ~(1L << card);
        onTable = (onTable + 1) % SEATS;
        if (onTable == 0) {
            tricks[bestSeat]++;
        }
        toMove = onTable == 0 ? bestSeat : (toMove + 1) % SEATS;
    }

    long playable() {
        return CardSets.prefer(hands[toMove], onTable > 0 ? suitLed : spadesBroken() ? CardSets.ALL : ~SPADES);
    }

    private boolean spadesBroken() {
        return (unplayed & SPADES) != SPADES;
    }

    boolean isBidding() {
        return bids[toMove] == NO_BID;
    }

    /** Counts the tricks that a seat's side still needs for its contract. */
    int needed(int seat) {
        return Math.max(0, shortfall(seat) + shortfall(Spades.partner(seat)));
    }

    private int shortfall(int seat) {
        return bids[seat] == 0 ? 0 : bids[seat] - tricks[seat];
    }

    /** Says whether a seat has bid nil and has taken no trick yet. */
    boolean isOnNil(int seat) {
        return bids[seat] == 0 && tricks[seat] == 0;
    }

    /** Gives the cards of the suits that a seat has shown it lacks. */
    long voids(int seat) {
        return voids[seat];
    }

    long hand(int seat) {
        return hands[seat];
    }

    void setHand(int seat, long cards) {
        hands[seat] = cards;
    }

    int bid(int seat) {
        return bids[seat];
    }

    int tricks(int seat) {
        return tricks[seat];
    }

    long unplayed() {
        return unplayed;
    }

    int toMove() {
        return toMove;
    }

    int onTable() {
        return onTable;
    }

    long suitLed() {
        return suitLed;
    }

    int bestCard() {
        return bestCard;
    }

    int bestSeat() {
        return bestSeat;
    }
}
