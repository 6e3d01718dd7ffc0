package dev.parlour.games.battleship;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A square, counted from 0 at the top left and written like B4. It may lie off a board. */
public record Cell(int row, int column) {
    private static final Pattern WRITTEN = Pattern.compile("(?U)\\s*([A-Z])\\s*([0-9]{1,9})\\s*");

    /** Reads a row's letter and a column's number, in any case and with stray spaces. */
    public static Optional<Cell> parse(String text) {
        if (text.length() == 2 && isBetween(text.charAt(0), 'A', 'Z') && isBetween(text.charAt(1), '0', '9')) {
            return Optional.of(
                    new Cell(text.charAt(0) - 'A', text.charAt(1) - '1')); // As nearly every shot is written.
        }
        Matcher written = WRITTEN.matcher(text.toUpperCase(Locale.ROOT));
        return written.matches()
                ? Optional.of(new Cell(written.group(1).charAt(0) - 'A', Integer.parseInt(written.group(2)) - 1))
                : Optional.empty();
    }

    private static boolean isBetween(char sign, char first, char last) {
        return sign >= first && sign <= last;
    }

    Cell plus(int rows, int columns) {
        return new Cell(row + rows, column + columns);
    }

    List<Cell> neighbours() {
        return List.of(plus(-1, 0), plus(0, -1), plus(0, 1), plus(1, 0));
    }

    @Override
    public String toString() {
        return Character.toString('A' + row) + (column + 1);
    }
}
