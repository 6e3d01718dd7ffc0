package dev.parlour.cli.games.life;

import dev.parlour.games.life.Life;
import dev.parlour.games.life.LifeMove;
import dev.parlour.games.life.LifeView;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the sizes, cells and counts that people type. Bad input throws {@link IllegalArgumentException}, with a message for the player. */
final class NumberParser {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");
    private static final int MOST_DIGITS = 9;
    private static final int PERCENT = 100;

    private NumberParser() {}

    /** Reads one number, whose thousands may be set apart. */
    static long count(String line) {
        String digits = line.matches("-?\\d{1,3}([,_ ]\\d{3})+") ? line.replaceAll("[,_ ]", "") : line;
        if (digits.matches("-\\d+")) {
            throw new IllegalArgumentException("The number cannot be negative.");
        }
        if (!digits.matches("\\d+")) {
            throw new IllegalArgumentException("That is not a whole number, such as 10.");
        }
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("That number is too large.");
        }
    }

    /** Reads 30, 30% or 0.3 as a share from 0 to 1. */
    static double share(String line) {
        if (line.matches("0?[.,]\\d+")) {
            return Double.parseDouble(line.replace(',', '.'));
        }
        long percent = count(line.replaceFirst(" *%$", ""));
        if (percent > PERCENT) {
            throw new IllegalArgumentException("A percentage is at most 100.");
        }
        return (double) percent / PERCENT;
    }

    /** Reads {@code 40x20} or {@code 40 by 20}, or one number for a square. */
    static Life.Options resize(Life.Options world, String line) {
        String example = "A size is a width and a height, such as 40x20.";
        List<Integer> sides =
                numbers(line.replaceAll("(?<=\\b\\d),(?=0\\d\\d)", "").replaceAll("(?i)by|[x*\u00D7]", " "), example);
        if (sides.size() > 2) {
            throw new IllegalArgumentException(example);
        }
        return new Life.Options(sides.get(0), sides.get(sides.size() - 1), world.edge(), world.rule());
    }

    /** Reads pairs such as {@code 3,4 4,4} or {@code (3, 4)}, each of which must lie in a world of this size. */
    static List<List<Integer>> cells(String line, int width, int height) {
        String example = "A cell is two numbers, x and y, such as 3,4.";
        List<Integer> numbers = numbers(line, example);
        if (numbers.size() % 2 != 0) {
            throw new IllegalArgumentException(example);
        }
        List<List<Integer>> cells = IntStream.range(0, numbers.size() / 2)
                .mapToObj(at -> numbers.subList(2 * at, 2 * at + 2))
                .toList();
        for (List<Integer> cell : cells) {
            int x = cell.get(0);
            int y = cell.get(1);
            if (x < 0 || y < 0 || x >= width || y >= height) {
                throw new IllegalArgumentException(
                        "The cell " + x + "," + y + " is outside the world: x runs from 0 to " + (width - 1)
                                + ", and y from 0 to " + (height - 1) + ".");
            }
        }
        return cells;
    }

    /** Reads a size as the move that gives it to a world. */
    static LifeMove.Configure resizeMove(LifeView view, String line) {
        Life.Options resized = resize(view.options(), line);
        return new LifeMove.Configure(resized.width(), resized.height(), null, null);
    }

    private static List<Integer> numbers(String line, String example) {
        List<String> found =
                NUMBER.matcher(line).results().map(MatchResult::group).toList();
        if (found.isEmpty() || !NUMBER.matcher(line).replaceAll("").matches("[ ,;()\\[\\]]*")) {
            throw new IllegalArgumentException(example);
        }
        if (found.stream().anyMatch(number -> number.length() > MOST_DIGITS)) {
            throw new IllegalArgumentException("That number is too large.");
        }
        return found.stream().map(Integer::valueOf).toList();
    }
}
