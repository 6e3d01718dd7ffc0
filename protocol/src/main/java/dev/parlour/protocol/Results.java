package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page of the operator's feed of finished games.
 *
 * @param results in the feed's order; empty if nothing is new
 * @param next the opaque cursor with which to ask for what follows
 */
public record Results(List<GameResult> results, String next) {
    /**
     * A finished game. It is also the body of a webhook.
     *
     * @param rated whether it changed the players' ratings
     * @param ended in milliseconds since 1970
     * @param players by seat, with null for a free one
     */
    public record GameResult(
            String room,
            String game,
            Payload options,
            @Nullable TimeControl clock,
            boolean rated,
            long ended,
            Result result,
            List<@Nullable ResultPlayer> players) {}

    /**
     * A player of a finished game. The fields but {@code sub} mean what they do in {@link Participant}.
     *
     * @param sub the subject of the operator's own login, if the player has one
     */
    public record ResultPlayer(
            String name,
            @Nullable String sub,
            boolean guest,
            boolean bot,
            @Nullable Level level,
            @Nullable Integer team,
            @Nullable Integer rating,
            @Nullable Integer ratingChange) {}
}
