package dev.parlour.server.store;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Leaderboard;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Profile;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.RoomList;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The queries of the public API: listed rooms, leaderboards, players and replays. Each page is one index scan. */
public final class PublicQueries {
    private record ScoreCategory(String category, String level, String unit) {}

    private final Database database;
    private final FinishedGames finished;

    public PublicQueries(Database database) {
        this.database = database;
        this.finished = new FinishedGames(database);
    }

    public CompletableFuture<RoomList> rooms(@Nullable String game, Pagination page) {
        return database.read(sql -> {
            String order = " ORDER BY opened DESC, code DESC LIMIT ? OFFSET ?";
            String listed = "SELECT listing FROM room WHERE listed = TRUE";
            List<Listing> rooms = game == null
                    ? sql.select(listed + order, PublicQueries::listing, page.limit(), page.offset())
                    : sql.select(
                            listed + " AND game = ?" + order,
                            PublicQueries::listing,
                            game,
                            page.limit(),
                            page.offset());
            return new RoomList(page.of(rooms), page.number(), page.hasMore(rooms));
        });
    }

    /** Gives a room, listed or not and finished or not: whoever has its code could watch it anyway. */
    public CompletableFuture<Optional<Listing>> room(String code) {
        return database.read(sql -> sql.first("SELECT listing FROM room WHERE code = ?", PublicQueries::listing, code)
                .or(() -> finished.withCode(sql, code)));
    }

    /** Gives the codes of the rooms that are waiting or playing. */
    public CompletableFuture<List<String>> unfinished() {
        return database.read(sql -> sql.texts("SELECT code FROM room"));
    }

    public CompletableFuture<Leaderboard> leaderboard(String game, Pagination page) {
        long date = database.uptime().date();
        return RatingReader.markExpired(database, game, date)
                .thenCompose(marked -> database.read(sql -> leaderboard(sql, game, page, date)));
    }

    public CompletableFuture<Optional<Profile>> profile(String name, Pagination page) {
        return database.read(
                sql -> PlayerStore.called(sql, name).stream().findFirst().map(found -> profile(sql, found, page)));
    }

    /**
     * Gives the replay of a finished game. A long game's moves are read from the store lazily, so they must be used by
     * one thread, which may block.
     */
    public CompletableFuture<Optional<Replay>> replay(String code) {
        return new ReplayReader(database).read(code);
    }

    /** Says whether a game is finished, and so long that {@link #replay} reads its moves as they are asked for. */
    public CompletableFuture<Boolean> isLong(String code) {
        return database.read(
                sql -> sql.exists("SELECT code FROM game WHERE code = ? AND octet_length(journal) = 0", code));
    }

    /** Gives the lines of a finished game whose journal is kept in one piece. */
    static Optional<List<String>> finishedText(Sql sql, String room) {
        return sql.text("SELECT journal FROM game WHERE code = ? AND journal <> ''", room)
                .map(EntryCodec::split);
    }

    private Profile profile(Sql sql, Player player, Pagination page) {
        List<Listing> games = finished.playedBy(sql, player.id(), page);
        List<Profile.Standing> ratings =
                RatingReader.standings(sql, player.id(), database.uptime().date());
        return new Profile(
                player.name(),
                player.bot(),
                ratings,
                page.of(games),
                page.number(),
                page.hasMore(games),
                player.profile());
    }

    private static Leaderboard leaderboard(Sql sql, String game, Pagination page, long date) {
        List<Leaderboard.Ranked> ratings = RatingReader.ranked(sql, game, page, date);
        boolean more = page.hasMore(ratings);
        List<Leaderboard.ScoreTable> tables = new ArrayList<>();
        String query = "SELECT category, level, unit FROM score_table WHERE game = ?";
        for (ScoreCategory table : sql.select(
                query, row -> new ScoreCategory(row.getString(1), row.getString(2), row.getString(3)), game)) {
            List<Leaderboard.HighScore> best = highScores(sql, game, table, page);
            more |= page.hasMore(best);
            if (!best.isEmpty()) {
                Level level = table.level().isEmpty() ? null : Level.valueOf(table.level());
                tables.add(new Leaderboard.ScoreTable(table.category(), level, table.unit(), page.of(best)));
            }
        }
        tables.sort(Comparator.comparing(Leaderboard.ScoreTable::category)
                .thenComparing(Leaderboard.ScoreTable::level, Comparator.nullsFirst(Comparator.reverseOrder())));
        return new Leaderboard(game, page.of(ratings), tables, page.number(), more);
    }

    private static List<Leaderboard.HighScore> highScores(Sql sql, String game, ScoreCategory table, Pagination page) {
        String query = """
                        SELECT name, name_key, sub, bot, s.score, code, ended
                        FROM (SELECT player, game, category, level FROM score
                              WHERE game = ? AND category = ? AND level = ? AND ranked = TRUE
                              ORDER BY cost, ended, player LIMIT ? OFFSET ?) page
                        JOIN score s USING (player, game, category, level) JOIN player ON id = page.player
                        ORDER BY cost, ended, id""";
        Sql.RowReader<Leaderboard.HighScore> reader = row -> new Leaderboard.HighScore(
                page.offset() + row.getRow(),
                row.getString("name"),
                row.getBoolean("bot"),
                row.getLong("score"),
                row.getString("code"),
                row.getLong("ended"),
                PlayerStore.profile(row));
        return sql.select(query, reader, game, table.category(), table.level(), page.limit(), page.offset());
    }

    static Listing listing(ResultSet row) throws SQLException {
        return Codec.read(row.getString("listing"), Listing.class);
    }
}
