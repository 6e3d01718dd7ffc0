package dev.parlour.server.schema;

import org.jspecify.annotations.Nullable;

/**
 * A parameter of an {@link Operation}. It is in the path if the path names it, and otherwise in the query.
 *
 * @param range for a number
 */
public record Parameter(
        String name,
        String description,
        Kind kind,
        @Nullable Range range) {

    /** What a parameter holds. */
    public enum Kind {
        REQUIRED_TEXT,
        OPTIONAL_TEXT,
        NUMBER,
        /** Any names and values, each a query parameter of its own. */
        PAIRS
    }

    /** The whole numbers that a parameter takes, and the one that stands for it when it is left out. */
    public record Range(long min, long max, long fallback) {}

    public static Parameter required(String name, String description) {
        return new Parameter(name, description, Kind.REQUIRED_TEXT, null);
    }

    public static Parameter optional(String name, String description) {
        return new Parameter(name, description, Kind.OPTIONAL_TEXT, null);
    }

    public static Parameter number(String name, String description, Range range) {
        return new Parameter(name, description, Kind.NUMBER, range);
    }

    public static Parameter pairs(String name, String description) {
        return new Parameter(name, description, Kind.PAIRS, null);
    }
}
