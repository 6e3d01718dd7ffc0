package dev.parlour.games.spades;

import dev.parlour.game.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Cards, each written as its rank and then its suit, as in {@code AS}, {@code TD} and {@code 2C}. */
public final class Cards {
    private static final String RANKS = "23456789TJQKA";
    private static final String SUITS = "DCHS";
    private static final List<String> SUIT_NAMES = List.of("diamonds", "clubs", "hearts", "spades");

    /** All 52 in the order of a sorted hand: by suit, with the colours alternating, and from the two up to the ace. */
    public static final List<String> DECK = SUITS.chars()
            .boxed()
            .flatMap(suit -> RANKS.chars().mapToObj(rank -> Character.toString(rank) + Character.toString(suit)))
            .toList();

    /** Orders cards by rank, with every spade above the other suits. */
    static final Comparator<String> BY_STRENGTH =
            Comparator.comparing(Cards::isSpade).thenComparing(Cards::rank);

    private Cards() {}

    /** Gives a card's rank, from 0 for a two to 12 for an ace. */
    public static int rank(String card) {
        return RANKS.indexOf(card.charAt(0));
    }

    /** Names a card's suit, in the plural. */
    public static String suit(String card) {
        return SUIT_NAMES.get(SUITS.indexOf(card.charAt(1)));
    }

    /** Says whether a card is a trump. */
    public static boolean isSpade(String card) {
        return card.endsWith("S");
    }

    /** Says whether a card takes the trick from the best card so far. */
    public static boolean beats(String card, String best) {
        return suit(card).equals(suit(best)) ? rank(card) > rank(best) : isSpade(card);
    }

    /** Shuffles the deck and deals four sorted hands. */
    static List<List<String>> deal(Dice dice) {
        List<String> deck = new ArrayList<>(DECK);
        for (int last = deck.size() - 1; last > 0; last--) {
            Collections.swap(deck, last, dice.roll(last + 1));
        }
        return Spades.bySeat(seat -> DECK.stream()
                .filter(deck.subList(seat * Spades.TRICKS, (seat + 1) * Spades.TRICKS)::contains)
                .toList());
    }
}
