package dev.parlour.games.lifeduel;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A square, counted from 0 at the top left, which may lie off the board. It is [2, 3] in JSON and C4 to people. */
public record Cell(int x, int y) {
    private static final Pattern WRITTEN = Pattern.compile("([A-Z])([0-9]{1,9})");

    /** Makes a cell. JSON comes in as a pair only. */
    @JsonCreator(mode = JsonCreator.Mode.DISABLED)
    public Cell {}

    /** Reads a column's letter and a row's number, in any case. */
    public static Optional<Cell> parse(String text) {
        Matcher written = WRITTEN.matcher(text.toUpperCase(Locale.ROOT));
        return written.matches()
                ? Optional.of(new Cell(written.group(1).charAt(0) - 'A', Integer.parseInt(written.group(2)) - 1))
                : Optional.empty();
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Cell fromPair(List<Integer> pair) {
        if (pair.size() != 2) {
            throw new IllegalArgumentException("A cell is two numbers, [x, y].");
        }
        return new Cell(pair.get(0), pair.get(1));
    }

    @JsonValue
    List<Integer> pair() {
        return List.of(x, y);
    }

    @Override
    public String toString() {
        return x >= 0 && x <= 'Z' - 'A' && y >= 0 ? Character.toString('A' + x) + (y + 1L) : pair().toString();
    }
}
