package dev.parlour.server.web;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.schema.Parameter;
import dev.parlour.server.store.Pagination;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The parameters of a URL's query string. */
public record QueryString(Map<String, List<String>> parameters) {
    private static final int DEFAULT_PAGE_SIZE = 20;
    private static final int MAX_PAGE_SIZE = 100;
    private static final int LAST_PAGE = 1_000;
    private static final int LAST_FRAME = 999_999_999;

    static final String OUT_OF_RANGE = "`bad_message`: a number is out of range.";
    static final Parameter PAGE = Parameter.number("page", "Which page.", new Parameter.Range(1, LAST_PAGE, 1));
    static final Parameter SIZE = Parameter.number(
            "size", "The most items to a page.", new Parameter.Range(1, MAX_PAGE_SIZE, DEFAULT_PAGE_SIZE));
    static final Parameter FROM =
            Parameter.number("from", "The first frame wanted.", new Parameter.Range(0, LAST_FRAME, 0));

    public Optional<String> text(String name) {
        return parameters.getOrDefault(name, List.of()).stream()
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        parameters.keySet().forEach(name -> text(name).ifPresent(value -> texts.put(name, value)));
        return texts;
    }

    public Pagination page() {
        return new Pagination(number("page", 1, 1, LAST_PAGE), number("size", DEFAULT_PAGE_SIZE, 1, MAX_PAGE_SIZE));
    }

    /** Returns the number of the first frame wanted. */
    int from() {
        return number("from", 0, 0, LAST_FRAME);
    }

    private int number(String name, int fallback, int min, int max) {
        int number = text(name)
                .map(text -> text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1)
                .orElse(fallback);
        if (number < min || number > max) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE, "\"" + name + "\" is a whole number from " + min + " to " + max + ".");
        }
        return number;
    }
}
