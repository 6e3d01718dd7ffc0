package dev.parlour.cli.games.spades;

import dev.parlour.cli.text.GameTextResource;
import dev.parlour.games.spades.Cards;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The sentences that the terminal shares with the web page, and the ways to write a card or a bid. */
record SpadesText(
        Map<String, String> ranks, Map<String, String> refusals, Map<String, String> events, String nil, String bags) {

    static final SpadesText TEXT = GameTextResource.read("spades", SpadesText.class);

    /** The suits' letters, in the order in which a hand is listed. */
    static final String SUITS = "SHCD";

    private static final String SYMBOLS = "♠♥♣♦";

    static String rank(String card) {
        return card.substring(0, 1).replace("T", "10");
    }

    static char suit(String card) {
        return card.charAt(1);
    }

    static String symbol(char suit) {
        return String.valueOf(SYMBOLS.charAt(SUITS.indexOf(suit)));
    }

    /** Writes a card as it is typed, such as {@code 10D}. */
    static String code(String card) {
        return rank(card) + suit(card);
    }

    /** Writes a card in words, such as "ace of spades". */
    static String name(String card) {
        return TEXT.ranks.getOrDefault(card.substring(0, 1), rank(card)) + " of " + Cards.suit(card);
    }

    /** Picks the cards of one suit from a sorted hand, highest first. */
    static List<String> inSuit(List<String> hand, char suit) {
        List<String> cards = new ArrayList<>(hand);
        cards.removeIf(card -> suit(card) != suit);
        Collections.reverse(cards);
        return cards;
    }

    /** Writes a sorted hand on one line, with a gap between the suits. */
    static String codes(List<String> hand) {
        return SUITS.chars()
                .mapToObj(suit -> inSuit(hand, (char) suit))
                .filter(cards -> !cards.isEmpty())
                .map(cards -> cards.stream().map(SpadesText::code).collect(Collectors.joining(" ")))
                .collect(Collectors.joining("   "));
    }

    static String bid(int tricks) {
        return tricks == 0 ? "nil" : Integer.toString(tricks);
    }

    static String signed(int points) {
        return (points > 0 ? "+" : "") + points;
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Writes a team's bids as its contract: {@code 7}, {@code 4+nil}, or nothing before either has bid. */
    static String contract(List<? extends @Nullable Integer> bids, int team) {
        List<String> parts = new ArrayList<>();
        int sum = 0;
        for (int seat = team; seat < bids.size(); seat += 2) {
            Integer bid = bids.get(seat);
            if (bid != null && bid == 0) {
                parts.add(bid(0));
            } else if (bid != null) {
                sum += bid;
            }
        }
        if (sum > 0) {
            parts.add(0, bid(sum));
        }
        return String.join("+", parts);
    }

    static String event(String kind) {
        return Objects.requireNonNull(TEXT.events.get(kind));
    }

    static String refusal(String reason) {
        return Objects.requireNonNull(TEXT.refusals.get(reason));
    }
}
