package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * A clock: each seat's seconds at the start, and the seconds that it gains with each turn.
 *
 * @param perMove if given, the seconds for each turn, which do not add up. Such a clock has the same {@code initial} and
 *     no increment, so that a client which does not know this field can still read it.
 */
public record TimeControl(
        int initial, int increment, @Nullable Integer perMove) {

    /** Refuses a clock that is of both kinds. */
    public TimeControl {
        if (perMove != null && (initial != perMove || increment != 0)) {
            throw new IllegalArgumentException("A clock has either perMove, or initial and increment.");
        }
    }

    /** Makes a clock whose unused time adds up. */
    public TimeControl(int initial, int increment) {
        this(initial, increment, null);
    }

    /** Makes a clock that gives each turn so many seconds. */
    public static TimeControl ofPerMove(int seconds) {
        return new TimeControl(seconds, 0, seconds);
    }

    @JsonCreator
    static TimeControl read(
            @JsonProperty("initial") @Nullable Integer initial,
            @JsonProperty("increment") @Nullable Integer increment,
            @JsonProperty("perMove") @Nullable Integer perMove) {
        Integer first = initial == null ? perMove : initial;
        if (first == null) {
            throw new IllegalArgumentException("\"clock.initial\" is missing.");
        }
        return new TimeControl(first, increment == null ? 0 : increment, perMove);
    }

    /** Gives the form of PGN's {@code TimeControl} tag: {@code 300+2}, or {@code 1/86400} for a day a move. */
    @Override
    public String toString() {
        return perMove == null ? initial + "+" + increment : "1/" + perMove;
    }
}
