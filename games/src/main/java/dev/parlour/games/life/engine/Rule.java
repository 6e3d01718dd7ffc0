package dev.parlour.games.life.engine;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Which counts of live neighbours bring a cell to life, and which keep it alive.
 *
 * @param birth bit n is set if a dead cell with n live neighbours is born
 * @param survival bit n is set if a live cell with n live neighbours lives on
 */
public record Rule(int birth, int survival) {

    public static final Rule CONWAY = new Rule(1 << 3, (1 << 2) | (1 << 3));

    /** Writes the rule as in {@code B3/S23}. */
    @Override
    public String toString() {
        return "B" + digits(birth) + "/S" + digits(survival);
    }

    private static String digits(int counts) {
        return IntStream.rangeClosed(0, 8)
                .filter(n -> ((counts >> n) & 1) != 0)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining());
    }
}
