package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page of {@code /api/players/NAME}: a registered player's ratings, and that page of their finished games.
 *
 * @param profile as in {@link Player}
 */
public record Profile(
        String name,
        boolean bot,
        List<Standing> ratings,
        List<Listing> games,
        int page,
        boolean more,
        @Nullable String profile) {

    /** Makes a page of a player whose name leads to it. */
    public Profile(String name, boolean bot, List<Standing> ratings, List<Listing> games, int page, boolean more) {
        this(name, bot, ratings, games, page, more, null);
    }

    /** How the player stands in one game, over their rated games. */
    public record Standing(
            String game,
            int rating,
            int deviation,
            int wins,
            int draws,
            int losses,
            @Nullable Boolean provisional) {

        /** Makes a standing whose rating is not provisional. */
        public Standing(String game, int rating, int deviation, int wins, int draws, int losses) {
            this(game, rating, deviation, wins, draws, losses, null);
        }
    }
}
