package dev.parlour.games.snakes;

import java.util.List;
import java.util.stream.Stream;

/**
 * All of one snake but its cells, which are in the {@link Trails}.
 *
 * @param lane the number of the {@link Lane} where it started
 * @param turns the turns that wait, of which each step takes one
 * @param length 0 while it is off the field
 * @param crashedAt the step of its latest crash, or 0
 * @param out whether it is off the field for good
 */
record Snake(int lane, Direction heading, List<Direction> turns, int length, int eaten, int crashedAt, boolean out) {
    /** Two turns make a U-turn. A longer queue would only make the snake lag behind the keys. */
    private static final int MAX_TURNS = 2;

    boolean onField() {
        return length > 0;
    }

    /** Adds a turn to those that wait, if it is a turn to the left or the right after them. */
    Snake steered(Direction to) {
        Direction last = turns.isEmpty() ? heading : turns.get(turns.size() - 1);
        return to == last || to == last.opposite() || turns.size() == MAX_TURNS
                ? this
                : withTurns(Stream.concat(turns.stream(), Stream.of(to)).toList());
    }

    /** Chooses the way of the first step. During the countdown a player may change their mind any number of times. */
    Snake aimed(Direction to) {
        return to == heading.opposite() ? this : withTurns(List.of()).steered(to);
    }

    private Snake withTurns(List<Direction> waiting) {
        return new Snake(lane, heading, waiting, length, eaten, crashedAt, out);
    }

    /** Takes the first turn that waits, if any. */
    Snake turned() {
        return turns.isEmpty()
                ? this
                : new Snake(
                        lane, turns.get(0), List.copyOf(turns.subList(1, turns.size())), length, eaten, crashedAt, out);
    }

    Snake fed() {
        return new Snake(lane, heading, turns, length + 1, eaten + 1, crashedAt, out);
    }

    Snake crashed(int step, boolean forGood) {
        return new Snake(lane, heading, List.of(), 0, eaten, step, forGood);
    }

    Snake backIn(Lane place) {
        return new Snake(lane, place.heading(), List.of(), Lane.START_LENGTH, eaten, crashedAt, false);
    }
}
