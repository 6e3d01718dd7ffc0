package dev.parlour.cli.games.generic;

import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A seat's legal moves, grouped by kind, each with a number and a label. */
record MoveMenu(List<Entry> entries) {
    private static final Pattern WORD = Pattern.compile("-?\\d+|[^\\s\\d:,()]+");

    /** A move, with its place in the server's list and the number that picks it. */
    record Entry(int index, int number, String label, Payload move) {
        String line() {
            return String.format(Locale.ROOT, "%2d  %s", number, label);
        }
    }

    /** Moves that differ only in one number are listed under that number, so that 3 never means "column 2". */
    static MoveMenu of(List<Payload> legal, JsonPhrases phrases) {
        List<String> kinds = legal.stream().map(Payload::kind).distinct().toList();
        List<Integer> order = IntStream.range(0, legal.size())
                .boxed()
                .sorted(Comparator.comparingInt(
                        index -> kinds.indexOf(legal.get(index).kind())))
                .toList();
        List<Integer> own = legal.stream()
                .map(Payload::json)
                .filter(move -> move.size() == 2)
                .flatMap(JsonNode::valueStream)
                .filter(JsonNode::isInt)
                .map(JsonNode::asInt)
                .distinct()
                .toList();
        List<Entry> entries = new ArrayList<>();
        for (int index : order) {
            int number = own.size() == legal.size() ? own.get(index) : entries.size() + 1;
            entries.add(new Entry(index, number, phrases.move(legal.get(index).json()), legal.get(index)));
        }
        return new MoveMenu(entries);
    }

    /** Gives the move of this number or label, or else those whose labels have the typed words in that order. */
    List<Entry> matching(String typed) {
        List<String> wanted = words(typed).toList();
        List<Entry> exact = entries.stream()
                .filter(entry -> wanted.equals(List.of(String.valueOf(entry.number)))
                        || wanted.equals(words(entry.label).toList()))
                .toList();
        return exact.isEmpty()
                ? entries.stream().filter(entry -> holds(entry.label, wanted)).toList()
                : exact;
    }

    private static boolean holds(String label, List<String> wanted) {
        int found = 0;
        for (String word : words(label).toList()) {
            boolean number = Character.isDigit(word.charAt(word.length() - 1));
            if (found < wanted.size()
                    && (number ? word.equals(wanted.get(found)) : word.startsWith(wanted.get(found)))) {
                found++;
            }
        }
        return found == wanted.size();
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group);
    }
}
