package dev.parlour.games.spades;

import static dev.parlour.games.spades.CardSets.SPADES;
import static dev.parlour.games.spades.CardSets.SUITS;
import static dev.parlour.games.spades.CardSets.highest;
import static dev.parlour.games.spades.CardSets.lowest;
import static dev.parlour.games.spades.CardSets.prefer;
import static dev.parlour.games.spades.Spades.SEATS;

/** Rules of thumb for playing a card. They read only the player's own cards and what everyone has seen. */
final class PlayingRules {
    /** With no more tricks than this beyond both contracts, setting the opponents is worth the bags. */
    private static final int SPARE_TRICKS_TO_FIGHT_FOR = 2;

    private PlayingRules() {}

    static int card(Playout table) {
        long cards = table.playable();
        int seat = table.toMove();
        if (Long.bitCount(cards) == 1) {
            return Long.numberOfTrailingZeros(cards);
        }
        if (table.isOnNil(seat)) {
            return duck(table, cards);
        }
        int partner = Spades.partner(seat);
        if (table.isOnNil(partner) && (table.onTable() < 2 || table.bestSeat() == partner)) {
            return cover(table, cards);
        }
        if (mayCatchNil(table) || !wantsTricks(table)) {
            return duck(table, cards);
        }
        return table.onTable() == 0 ? lead(table, cards) : follow(table, cards);
    }

    private static int tricksLeft(Playout table) {
        return Long.bitCount(table.hand(table.toMove()));
    }

    private static boolean wantsTricks(Playout table) {
        int theirs = table.needed((table.toMove() + 1) % SEATS);
        return table.needed(table.toMove()) > 0
                || (theirs > 0
                        && theirs <= tricksLeft(table)
                        && tricksLeft(table) - theirs <= SPARE_TRICKS_TO_FIGHT_FOR);
    }

    /** Says whether to leave this trick to an opponent who bid nil. */
    private static boolean mayCatchNil(Playout table) {
        int seat = table.toMove();
        if (table.onTable() > 0 && table.bestSeat() % 2 != seat % 2 && table.isOnNil(table.bestSeat())) {
            return true;
        }
        boolean toPlay = (table.onTable() < 3 && table.isOnNil((seat + 1) % SEATS))
                || (table.onTable() == 0 && table.isOnNil((seat + 3) % SEATS));
        return toPlay && 2 * table.needed(seat) < tricksLeft(table);
    }

    /** Gets rid of the highest card that loses the trick. */
    private static int duck(Playout table, long cards) {
        if (table.onTable() == 0) {
            return lowest(cards);
        }
        long losers = cards & ~CardSets.beating(table.bestCard());
        if (losers != 0) {
            return highest(prefer(losers, SPADES));
        }
        return table.onTable() == SEATS - 1 ? highest(cards) : lowest(cards);
    }

    /** Plays high, so that a partner who bid nil can stay underneath. */
    private static int cover(Playout table, long cards) {
        if (table.onTable() == 0) {
            return highest(prefer(cards, masters(table, cards) | table.voids(Spades.partner(table.toMove()))));
        }
        long winners = cards & CardSets.beating(table.bestCard());
        if (winners == 0) {
            return discard(table, cards);
        }
        return table.onTable() == 1 && (winners & table.suitLed()) != 0 ? highest(winners) : lowest(winners);
    }

    /** Cashes a winner, or leads a suit that the partner can trump, or else works towards a void. */
    private static int lead(Playout table, long cards) {
        int seat = table.toMove();
        long trumped = trumpedBy(table, (seat + 1) % SEATS) | trumpedBy(table, (seat + 3) % SEATS);
        long safe = prefer(cards, ~trumped);
        long masters = masters(table, cards) & ~trumped;
        if (masters != 0) {
            return highest(prefer(masters, ~SPADES));
        }
        long side = prefer(prefer(safe, ~SPADES), trumpedBy(table, Spades.partner(seat)));
        return lowest(shortestSuit(side));
    }

    private static int follow(Playout table, long cards) {
        long winners = cards & CardSets.beating(table.bestCard());
        boolean last = table.onTable() == SEATS - 1;
        boolean partnerWins = table.bestSeat() == Spades.partner(table.toMove())
                && (last || isMaster(table, table.bestCard()) || !CardSets.has(table.suitLed(), table.bestCard()));
        if (winners == 0 || partnerWins) {
            return discard(table, cards);
        }
        boolean nextTrumps = (trumpedBy(table, (table.toMove() + 1) % SEATS) & table.suitLed()) != 0;
        if (last || nextTrumps || (winners & table.suitLed()) == 0) {
            return lowest(winners);
        }
        long masters = masters(table, winners);
        if (masters != 0) {
            return lowest(masters);
        }
        // Second hand plays low, and third hand high.
        return table.onTable() == 1 ? lowest(cards) : highest(winners);
    }

    private static int discard(Playout table, long cards) {
        long side = prefer(cards, ~SPADES);
        return lowest(prefer(side, ~masters(table, side)));
    }

    /** Gives the suits that a seat is known to lack, unless it is known to lack spades too. */
    private static long trumpedBy(Playout table, int seat) {
        return (table.voids(seat) & SPADES) == 0 ? table.voids(seat) : 0;
    }

    /** Gives those of the cards that no other hand can beat in their own suit. */
    private static long masters(Playout table, long cards) {
        long others = table.unplayed() & ~table.hand(table.toMove());
        long masters = 0;
        for (int suit = 0; suit < SUITS; suit++) {
            long theirs = others & CardSets.suit(suit);
            masters |= CardSets.suit(suit) & (theirs == 0 ? CardSets.ALL : -Long.highestOneBit(theirs));
        }
        return cards & masters;
    }

    private static boolean isMaster(Playout table, int card) {
        return masters(table, 1L << card) != 0;
    }

    private static long shortestSuit(long cards) {
        long shortest = cards;
        for (int suit = 0; suit < SUITS; suit++) {
            long held = cards & CardSets.suit(suit);
            if (held != 0 && Long.bitCount(held) < Long.bitCount(shortest)) {
                shortest = held;
            }
        }
        return shortest;
    }
}
