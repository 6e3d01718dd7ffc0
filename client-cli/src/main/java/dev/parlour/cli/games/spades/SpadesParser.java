package dev.parlour.cli.games.spades;

import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.games.spades.Cards;
import dev.parlour.games.spades.SpadesMove;
import dev.parlour.games.spades.SpadesView;
import dev.parlour.games.spades.SpadesView.Phase;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads bids and cards as people write them, and says why a card may not be played. */
final class SpadesParser {
    private static final List<String> NUMBERS = List.of(
            "zero",
            "one",
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
            "thirteen");
    private static final Pattern FILLER = Pattern.compile("\\b(i|bid|play|the|of|tricks?)\\b|[,.!]$|[\\uFE0E\\uFE0F]");
    private static final String RANK = "10|[2-9tjqka]";
    private static final Pattern CARD = Pattern.compile("(" + RANK + ")?([shdc])?|([shdc])(" + RANK + ")");

    private SpadesParser() {}

    /** Turns a line into the viewer's move, or into the reason why it is none. */
    static ParsedLine parse(String line, SpadesView view) {
        if (view.phase() == Phase.BIDDING) {
            return bid(line)
                    .map(tricks -> ParsedLine.move(new SpadesMove.Bid(tricks)))
                    .orElse(new ParsedLine.Reply("Bid a number of tricks from 1 to 13, or nil."));
        }
        List<String> meant = cards(line);
        List<String> held = view.hand().stream().filter(meant::contains).toList();
        List<String> playable = view.playable().stream().filter(meant::contains).toList();
        if (playable.size() == 1) {
            return ParsedLine.move(new SpadesMove.Play(playable.get(0)));
        } else if (meant.isEmpty()) {
            return new ParsedLine.Reply("Type a card's rank and suit, such as AS, 10D or queen of hearts.");
        } else if (held.isEmpty()) {
            return new ParsedLine.Reply(
                    meant.size() == 1
                            ? "You do not hold the " + SpadesText.name(meant.get(0)) + "."
                            : "You hold no such card.");
        }
        return new ParsedLine.Reply(
                playable.isEmpty() ? restriction(view) : "Which one? " + SpadesText.codes(playable));
    }

    /** Says which rule keeps the viewer from playing some of their cards, or nothing if none does. */
    static String restriction(SpadesView view) {
        if (view.playable().size() == view.hand().size()) {
            return "";
        }
        return view.trick().isEmpty()
                ? SpadesText.refusal("spades_not_broken")
                : SpadesText.refusal("must_follow_suit")
                        .replace("{suit}", Cards.suit(view.trick().get(0).card()));
    }

    static Optional<Integer> bid(String line) {
        String word = simplify(line).replaceFirst("^n(il?)?$", "0");
        return word.matches("\\d{1,2}")
                ? Optional.of(Integer.parseInt(word)).filter(tricks -> tricks <= SpadesRoomView.TRICKS)
                : Optional.empty();
    }

    /** Lists the cards of the deck that a line may mean: one, or all those of a rank or a suit that stands alone. */
    static List<String> cards(String line) {
        String word = simplify(line)
                .replace(" ", "")
                .replaceAll("spades?|[♠♤]", "s")
                .replaceAll("hearts?|[♥♡]", "h")
                .replaceAll("diamonds?|[♦♢]", "d")
                .replaceAll("clubs?|[♣♧]", "c")
                .replace("ace", "a")
                .replace("king", "k")
                .replace("queen", "q")
                .replace("jack", "j");
        if (word.isEmpty() || !CARD.matcher(word).matches()) {
            return List.of();
        }
        String letters = word.replace("10", "t").toUpperCase(Locale.ROOT);
        return Cards.DECK.stream()
                .filter(card -> letters.chars().allMatch(letter -> card.indexOf(letter) >= 0))
                .toList();
    }

    /** Writes numbers as digits, and drops the punctuation and words that add nothing. */
    private static String simplify(String line) {
        String text = line.toLowerCase(Locale.ROOT);
        for (int number = 0; number < NUMBERS.size(); number++) {
            text = text.replaceAll("\\b" + NUMBERS.get(number) + "\\b", Integer.toString(number));
        }
        return FILLER.matcher(text).replaceAll("").strip();
    }
}
