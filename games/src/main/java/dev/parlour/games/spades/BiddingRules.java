package dev.parlour.games.spades;

import static dev.parlour.games.spades.CardSets.ACE;
import static dev.parlour.games.spades.CardSets.RANKS;
import static dev.parlour.games.spades.CardSets.SPADES;
import static dev.parlour.games.spades.CardSets.SUITS;

/** Rules of thumb for bidding. They read only the bidder's own cards and the bids so far. */
final class BiddingRules {
    /** The most risk, as {@link #nilRisk} counts it, with which nil is bid. */
    static final double NIL_RISK = 0.45;

    /** The chance that a side suit's ace, king or queen takes a trick, by the length of the suit. */
    private static final double[][] HONOURS = {
        {0, 1, 1, 0.95, 0.9, 0.85, 0.75, 0.6},
        {0, 0.15, 0.65, 0.65, 0.55, 0.45, 0.25, 0.1},
        {0, 0, 0.1, 0.25, 0.2, 0.1, 0, 0}
    };

    private BiddingRules() {}

    static int bid(Playout table) {
        long hand = table.hand(table.toMove());
        int partnersBid = table.bid(Spades.partner(table.toMove()));
        if (partnersBid != 0 && nilRisk(hand) <= NIL_RISK) {
            return 0;
        }
        int most = Spades.TRICKS - Math.max(0, partnersBid);
        return Math.max(1, Math.min(most, (int) Math.round(expectedTricks(hand))));
    }

    /** Counts the honours that are likely to win, the long spades, and the spades that can trump a short suit. */
    static double expectedTricks(long hand) {
        double tricks = 0;
        double ruffs = 0;
        for (int suit = 0; suit < SUITS - 1; suit++) {
            int length = Long.bitCount(hand & CardSets.suit(suit));
            for (int below = 0; below < HONOURS.length; below++) {
                if (CardSets.has(hand, suit * RANKS + ACE - below)) {
                    tricks += HONOURS[below][Math.min(length, HONOURS[below].length - 1)];
                }
            }
            ruffs += length == 0 ? 1.5 : length == 1 ? 0.9 : length == 2 ? 0.35 : 0;
        }
        int spades = Long.bitCount(hand & SPADES);
        int high = 0;
        for (int below = 0; below < 3; below++) {
            if (spades > below && CardSets.has(hand, (SUITS - 1) * RANKS + ACE - below)) {
                high++;
            }
        }
        int small = Math.min(spades, 3) - high;
        return tricks + 0.9 * high + 0.9 * Math.max(0, spades - 3) + 0.7 * Math.min(small, ruffs);
    }

    /** Measures how hard it is to take no trick: each suit needs low cards to play under the first three leads. */
    static double nilRisk(long hand) {
        double risk = Math.max(0, Long.bitCount(hand & SPADES) - 3);
        for (int suit = 0; suit < SUITS; suit++) {
            long cards = hand & CardSets.suit(suit);
            for (int round = 0; round < 3 && cards != 0; round++, cards &= cards - 1) {
                int excess = Math.max(0, Long.numberOfTrailingZeros(cards) % RANKS - 3 - 2 * round);
                risk += excess * excess * (suit == SUITS - 1 ? 0.02 : 0.012);
            }
        }
        return risk
                + (CardSets.has(hand, SUITS * RANKS - 1) ? 2 : 0)
                + (CardSets.has(hand, SUITS * RANKS - 2) ? 0.5 : 0);
    }
}
