package dev.parlour.games.spades;

import java.util.List;

/** Sets of cards as bit masks, for the bots. A card is its index in {@link Cards#DECK}, so a suit is 13 bits in a row. */
final class CardSets {
    static final int SUITS = 4;
    static final int RANKS = 13;
    static final int ACE = RANKS - 1;
    static final long ALL = (1L << (SUITS * RANKS)) - 1;
    static final long SPADES = suit(SUITS - 1);

    private static final long TWOS = 1L | 1L << RANKS | 1L << (2 * RANKS) | 1L << (3 * RANKS);

    private CardSets() {}

    static long of(List<String> cards) {
        return cards.stream().mapToLong(card -> 1L << Cards.DECK.indexOf(card)).sum();
    }

    static long suit(int suit) {
        return ((1L << RANKS) - 1) << (suit * RANKS);
    }

    static long suitOf(int card) {
        return suit(card / RANKS);
    }

    static boolean has(long cards, int card) {
        return (cards >>> card & 1) != 0;
    }

    /** Gives the higher cards of the same suit. */
    static long above(int card) {
        return suitOf(card) & -2L << card;
    }

    /** Gives the cards that would take a trick from this one. */
    static long beating(int card) {
        return has(SPADES, card) ? above(card) : above(card) | SPADES;
    }

    /** Gives the cards that are among the wanted ones, or all of them if none is. */
    static long prefer(long cards, long wanted) {
        return (cards & wanted) == 0 ? cards : cards & wanted;
    }

    /** Gives the card of the lowest rank in a set that is not empty. */
    static int lowest(long cards) {
        int rank = Long.numberOfTrailingZeros(ranks(cards));
        return Long.numberOfTrailingZeros(cards & TWOS << rank);
    }

    /** Gives the card of the highest rank in a set that is not empty. */
    static int highest(long cards) {
        int rank = Long.SIZE - 1 - Long.numberOfLeadingZeros(ranks(cards));
        return Long.numberOfTrailingZeros(cards & TWOS << rank);
    }

    private static long ranks(long cards) {
        return (cards | cards >>> RANKS | cards >>> (2 * RANKS) | cards >>> (3 * RANKS)) & suit(0);
    }

    /** Gives the card that has so many before it in the set. */
    static int nth(long cards, int index) {
        long rest = cards;
        for (int skipped = 0; skipped < index; skipped++) {
            rest &= rest - 1;
        }
        return Long.numberOfTrailingZeros(rest);
    }
}
