package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner a seat, or null when nobody won
 * @param reason one of the constants here, or the game's own word
 * @param seed the game's seed in hex, to check against the room's commitment
 */
public record Result(
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Integer winner, String reason, String seed) {
    public static final String RESIGNED = "resigned";
    public static final String AGREED = "agreed";
    public static final String TIMEOUT = "timeout";
    public static final String ABANDONED = "abandoned";
    public static final String ABORTED = "aborted";
    public static final String EXPIRED = "expired";
}
