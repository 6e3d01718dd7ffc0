package dev.parlour.games.spades;

import java.util.Locale;

/** What a player does on their turn. */
public sealed interface SpadesMove {
    /** Promises to take so many tricks. A bid of 0 is nil, a promise to take none. */
    record Bid(int tricks) implements SpadesMove {}

    /** Plays a card, written in any letter case, with {@code T} or {@code 10} for a ten. */
    record Play(String card) implements SpadesMove {
        public Play {
            card = card.strip().toUpperCase(Locale.ROOT).replace("10", "T");
        }
    }
}
