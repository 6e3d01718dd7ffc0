package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner a seat, or null unless exactly one seat is first
 * @param reason one of the constants here, or the game's own word
 * @param seed the game's seed in hex, to check against the room's commitment
 * @param places by seat, from 1, with no gaps; partners and ties share a place. It is null for a game that was aborted
 *     or expired, or that an earlier release ended.
 */
public record Result(
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Integer winner,
        String reason,
        String seed,
        @Nullable List<Integer> places) {
    /** Makes a result with no places. */
    public Result(@Nullable Integer winner, String reason, String seed) {
        this(winner, reason, seed, null);
    }

    public static final String RESIGNED = "resigned";
    public static final String AGREED = "agreed";
    public static final String TIMEOUT = "timeout";
    public static final String ABANDONED = "abandoned";
    public static final String ABORTED = "aborted";
    public static final String EXPIRED = "expired";
    public static final String NO_SHOW = "no_show";
}
