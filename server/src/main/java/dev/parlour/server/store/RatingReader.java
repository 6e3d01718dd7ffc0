package dev.parlour.server.store;

import dev.parlour.protocol.Leaderboard;
import dev.parlour.protocol.Profile;
import dev.parlour.server.rating.Rating;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads ratings as they stand at a date, with the deviation that idle time has added since they were stored. */
final class RatingReader {
    private static final int ROWS_PER_WRITE = 500;
    private static final String EXPIRED = "game = ? AND provisional = FALSE AND provisional_from <= ?";

    private RatingReader() {}

    /** Gives a player's rating in each game that they have played rated. */
    static Map<String, Rating> of(Sql sql, String playerId, long date) {
        String query = "SELECT game, rating, deviation, volatility, last_rated FROM rating WHERE player = ?";
        return sql.select(query, row -> Map.entry(row.getString("game"), read(row, date)), playerId).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    static List<Profile.Standing> standings(Sql sql, String playerId, long date) {
        Sql.RowReader<Profile.Standing> reader = row -> {
            Rating rating = read(row, date);
            return new Profile.Standing(
                    row.getString("game"),
                    rating.shown(),
                    rating.shownDeviation(),
                    row.getInt("wins"),
                    row.getInt("draws"),
                    row.getInt("losses"),
                    provisionalFlag(rating));
        };
        return sql.select("SELECT * FROM rating WHERE player = ? ORDER BY game", reader, playerId);
    }

    /** Gives a page of a leaderboard, which is in order once {@link #markExpired} has run for the same date. */
    static List<Leaderboard.Ranked> ranked(Sql sql, String game, Pagination page, long date) {
        String query = """
                        SELECT name, name_key, sub, bot, r.rating, deviation, volatility, last_rated,
                               wins + draws + losses AS games
                        FROM (SELECT player, game FROM rating WHERE game = ? AND ranked = TRUE
                              ORDER BY provisional, rating DESC, player LIMIT ? OFFSET ?) page
                        JOIN rating r USING (player, game) JOIN player ON id = page.player
                        ORDER BY provisional, r.rating DESC, id""";
        Sql.RowReader<Leaderboard.Ranked> reader = row -> {
            Rating rating = read(row, date);
            return new Leaderboard.Ranked(
                    page.offset() + row.getRow(),
                    row.getString("name"),
                    row.getBoolean("bot"),
                    rating.shown(),
                    rating.shownDeviation(),
                    row.getInt("games"),
                    provisionalFlag(rating),
                    PlayerStore.profile(row));
        };
        return sql.select(query, reader, game, page.limit(), page.offset());
    }

    /** Marks the ratings that idle time has made provisional, in small batches. Usually there are none. */
    static CompletableFuture<Void> markExpired(Database database, String game, long date) {
        String query = "SELECT player FROM rating WHERE " + EXPIRED + " LIMIT " + ROWS_PER_WRITE;
        return database.executeInBatches(
                "UPDATE rating SET provisional = TRUE WHERE player = ? AND " + EXPIRED,
                sql -> sql.select(query, row -> new Object[] {row.getString(1), game, date}, game, date));
    }

    /** Gives the field {@code provisional}, which is left out unless it is true. */
    static @Nullable Boolean provisionalFlag(Rating rating) {
        return rating.isProvisional() ? true : null;
    }

    private static Rating read(ResultSet row, long date) throws SQLException {
        Rating stored = new Rating(row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility"));
        long lastRated = row.getLong("last_rated");
        return row.wasNull() ? stored : stored.afterIdle(Duration.ofMillis(date - lastRated));
    }
}
