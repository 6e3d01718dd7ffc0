package dev.parlour.games.snakes;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What everyone sees of a game of Snakes. From one tick to the next {@code heads} gains a row and loses one, so a patch
 * does not grow with the snakes.
 *
 * @param speed ticks a second
 * @param startsAt the tick that ends the countdown; the next one makes the first move
 * @param endsAt the tick at which time is up
 * @param step the moves made so far
 * @param snakes by seat
 * @param heads for each of the latest steps, and by seat, the cell that the head entered, or {@link Field#NONE}
 */
public record SnakesView(
        int width,
        int height,
        Field.Edge edge,
        Snakes.Mode mode,
        int speed,
        int startsAt,
        int endsAt,
        int step,
        List<Integer> food,
        List<Snake> snakes,
        Map<Integer, List<Integer>> heads) {
    /**
     * One seat's snake.
     *
     * @param length 0 while it is off the field
     * @param crashedAt the step at which it left the field, while it is off it
     * @param backAt the step at which it comes back, or later if there is no room then
     * @param out true if it is off the field for good, and otherwise null
     */
    public record Snake(
            int length,
            int eaten,
            @Nullable Integer crashedAt,
            @Nullable Integer backAt,
            @Nullable Boolean out) {}

    /** Says whether a seat's snake is on the field. */
    public boolean onField(int seat) {
        return snakes.get(seat).length() > 0;
    }

    /** Gives a snake's cells from its head to its tail, which are none while it is off the field. */
    public List<Integer> body(int seat) {
        return IntStream.range(0, snakes.get(seat).length())
                .mapToObj(age -> cell(seat, age))
                .toList();
    }

    /** Gives the head of a snake that is on the field. */
    public int head(int seat) {
        return cell(seat, 0);
    }

    /** Gives the way that a snake on the field last moved. */
    public Direction heading(int seat) {
        return Field.direction(cell(seat, 1), cell(seat, 0));
    }

    private int cell(int seat, int age) {
        return Objects.requireNonNull(heads.get(step - age), "No snake reaches back so far")
                .get(seat);
    }
}
