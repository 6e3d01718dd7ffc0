package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import org.jspecify.annotations.Nullable;

/** A clock: each seat's seconds at the start, and the seconds that it gains with each turn. */
public record TimeControl(int initial, int increment) {

    @JsonCreator
    static TimeControl read(
            @JsonProperty("initial") @JsonSetter(nulls = Nulls.FAIL) int initial,
            @JsonProperty("increment") @Nullable Integer increment) {
        return new TimeControl(initial, increment == null ? 0 : increment);
    }

    /** Gives the usual short form, such as {@code 300+2}. */
    @Override
    public String toString() {
        return initial + "+" + increment;
    }
}
