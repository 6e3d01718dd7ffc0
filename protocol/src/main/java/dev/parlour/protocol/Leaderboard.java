package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page of {@code /api/leaderboard/GAME}: that page of the ratings, and of each table of high scores. */
public record Leaderboard(String game, List<Ranked> ratings, List<ScoreTable> scores, int page, boolean more) {

    /**
     * A registered player's place by rating. Provisional ratings come after all the others.
     *
     * @param profile as in {@link Player}
     */
    public record Ranked(
            int rank,
            String name,
            boolean bot,
            int rating,
            int deviation,
            int games,
            @Nullable Boolean provisional,
            @Nullable String profile) {

        /** Makes the place of a player whose name leads to their profile. */
        public Ranked(
                int rank,
                String name,
                boolean bot,
                int rating,
                int deviation,
                int games,
                @Nullable Boolean provisional) {
            this(rank, name, bot, rating, deviation, games, provisional, null);
        }

        /** Makes a place whose rating is not provisional. */
        public Ranked(int rank, String name, boolean bot, int rating, int deviation, int games) {
            this(rank, name, bot, rating, deviation, games, null);
        }
    }

    /**
     * The best wins of one kind, one to a player.
     *
     * @param category the game's own word for what was played, such as a board's name
     * @param level of the server's bot that was beaten; absent for wins over other players
     * @param unit what the scores count
     */
    public record ScoreTable(String category, @Nullable Level level, String unit, List<HighScore> best) {}

    /**
     * A registered player's best win, and the room whose replay shows it.
     *
     * @param profile as in {@link Player}
     */
    public record HighScore(
            int rank,
            String name,
            boolean bot,
            long score,
            String room,
            long date,
            @Nullable String profile) {

        /** Makes the win of a player whose name leads to their profile. */
        public HighScore(int rank, String name, boolean bot, long score, String room, long date) {
            this(rank, name, bot, score, room, date, null);
        }
    }
}
