package dev.parlour.cli.games.generic;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Puts a game's JSON into words, with a player's name wherever a field plainly holds a seat. */
record JsonPhrases(int seats, IntFunction<String> names) {
    private static final Set<String> SEATS = Set.of("seat", "player", "winner", "toMove", "mover");

    /** Turns {@code lastMove} into "Last move". */
    static String title(String name) {
        String words = words(name);
        return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** Gives a line for each field of a view that is not a board. */
    List<String> facts(JsonNode view) {
        return view.propertyStream()
                .filter(field ->
                        DetectedBoard.of(field.getKey(), field.getValue()).isEmpty())
                .map(field -> title(field.getKey()) + ": " + value(field.getKey(), field.getValue()))
                .toList();
    }

    /** Labels a move, as in "Drop: column 3". */
    String move(JsonNode move) {
        String details = fields(move, Set.of("kind"));
        return title(move.path("kind").asString("")) + (details.isEmpty() ? "" : ": " + details);
    }

    /** Tells of an event, as in "Anne: dropped, column 3." */
    String event(JsonNode event) {
        if (!isSeat("seat", event.path("seat"))) {
            return move(event) + ".";
        }
        String details = fields(event, Set.of("kind", "seat"));
        return names.apply(event.path("seat").asInt()) + ": "
                + words(event.path("kind").asString("")) + (details.isEmpty() ? "" : ", " + details) + ".";
    }

    private String fields(JsonNode object, Set<String> without) {
        return object.propertyStream()
                .filter(field -> !without.contains(field.getKey()))
                .map(this::field)
                .collect(Collectors.joining(", "));
    }

    private String field(Map.Entry<String, JsonNode> field) {
        return words(field.getKey()) + " " + inner(field.getKey(), field.getValue());
    }

    private String inner(String name, JsonNode value) {
        return value.size() > 1 ? "(" + value(name, value) + ")" : value(name, value);
    }

    private String value(String name, JsonNode value) {
        if (isSeat(name, value)) {
            return names.apply(value.asInt());
        } else if (value.isBoolean()) {
            return value.asBoolean() ? "yes" : "no";
        } else if (value.isNull() || (value.isContainer() && value.isEmpty())) {
            return "none";
        } else if (value.isArray()) {
            return value.valueStream().map(each -> inner(name, each)).collect(Collectors.joining(", "));
        }
        return value.isObject() ? fields(value, Set.of()) : value.asString();
    }

    private boolean isSeat(String name, JsonNode value) {
        return SEATS.contains(name) && value.isInt() && value.asInt() >= 0 && value.asInt() < seats;
    }

    private static String words(String name) {
        return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])|_", " ").toLowerCase(Locale.ROOT);
    }
}
