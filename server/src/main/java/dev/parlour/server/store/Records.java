package dev.parlour.server.store;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Leaderboard;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Profile;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.RoomList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** What anyone may look up: listed rooms, leaderboards, players and replays. Each page is a walk along one index. */
public final class Records {
    private record Table(String category, String level, String unit) {}

    private final Database database;

    public Records(Database database) {
        this.database = database;
    }

    public CompletableFuture<RoomList> rooms(@Nullable String game, Page page) {
        return database.read(sql -> {
            String order = " ORDER BY opened DESC, code DESC LIMIT ? OFFSET ?";
            List<Listing> rooms = listings(
                    game == null
                            ? sql.select(
                                    "SELECT listing FROM room WHERE listed = TRUE" + order, page.limit(), page.offset())
                            : sql.select(
                                    "SELECT listing FROM room WHERE listed = TRUE AND game = ?" + order,
                                    game,
                                    page.limit(),
                                    page.offset()));
            return new RoomList(page.of(rooms), page.number(), page.hasMore(rooms));
        });
    }

    /** Gives a room, listed or not and finished or not: whoever has its code could watch it anyway. */
    public CompletableFuture<Optional<Listing>> room(String code) {
        return database.read(sql -> listings(sql.select(
                        "SELECT listing FROM room WHERE code = ? UNION ALL SELECT listing FROM game WHERE code = ?",
                        code,
                        code))
                .stream()
                .findAny());
    }

    /** Gives the codes of the rooms that are waiting or playing. */
    public CompletableFuture<List<String>> unfinished() {
        return database.readPlainly(sql -> sql.texts("SELECT code FROM room"));
    }

    public CompletableFuture<Leaderboard> leaderboard(String game, Page page) {
        return database.read(sql -> {
            List<Leaderboard.Ranked> ratings = ranked(sql, game, page);
            boolean more = page.hasMore(ratings);
            List<Leaderboard.ScoreTable> tables = new ArrayList<>();
            for (Table table : tables(sql, game)) {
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
        });
    }

    public CompletableFuture<Optional<Profile>> profile(String name, Page page) {
        return database.read(sql -> Players.account(sql, name).map(account -> profile(sql, account.player(), page)));
    }

    /**
     * Gives a game's replay, which only a finished game has. A long game's moves are read from the store as they are
     * asked for, so they are for one thread that may wait.
     */
    public CompletableFuture<Optional<Replay>> replay(String code) {
        return new ReplayReader(database).read(code);
    }

    /** Says whether a game is finished, and so long that {@link #replay} reads its moves as they are asked for. */
    public CompletableFuture<Boolean> isLong(String code) {
        return database.readPlainly(
                sql -> !sql.texts("SELECT code FROM game WHERE code = ? AND octet_length(journal) = 0", code)
                        .isEmpty());
    }

    /** Gives the lines of a finished game whose journal is kept in one piece. */
    static Optional<List<String>> finishedText(Statements sql, String room) {
        return sql.texts("SELECT journal FROM game WHERE code = ? AND journal <> ''", room).stream()
                .findAny()
                .map(Entries::split);
    }

    private static Profile profile(Handle sql, Player player, Page page) {
        List<Profile.Standing> ratings = sql.select("SELECT * FROM rating WHERE player = ? ORDER BY game", player.id())
                .map((row, context) -> new Profile.Standing(
                        row.getString("game"),
                        round(row.getDouble("rating")),
                        round(row.getDouble("deviation")),
                        row.getInt("wins"),
                        row.getInt("draws"),
                        row.getInt("losses")))
                .list();
        List<Listing> games = listings(sql.select("""
                SELECT listing
                FROM (SELECT code, ended FROM played WHERE player = ? ORDER BY ended DESC, code DESC LIMIT ? OFFSET ?) page
                JOIN game USING (code) ORDER BY ended DESC, code DESC""", player.id(), page.limit(), page.offset()));
        return new Profile(player.name(), player.bot(), ratings, page.of(games), page.number(), page.hasMore(games));
    }

    private static List<Leaderboard.Ranked> ranked(Handle sql, String game, Page page) {
        return sql.select("""
                        SELECT name, bot, r.rating, deviation, wins + draws + losses AS games
                        FROM (SELECT player, game FROM rating WHERE game = ? AND ranked = TRUE
                              ORDER BY rating DESC, player LIMIT ? OFFSET ?) page
                        JOIN rating r USING (player, game) JOIN player ON id = page.player
                        ORDER BY r.rating DESC, id""", game, page.limit(), page.offset())
                .reduceResultSet(new ArrayList<>(), (rows, row, context) -> {
                    rows.add(new Leaderboard.Ranked(
                            page.offset() + rows.size() + 1,
                            row.getString("name"),
                            row.getBoolean("bot"),
                            round(row.getDouble("rating")),
                            round(row.getDouble("deviation")),
                            row.getInt("games")));
                    return rows;
                });
    }

    private static List<Table> tables(Handle sql, String game) {
        return sql.select("SELECT category, level, unit FROM score_table WHERE game = ?", game)
                .map((row, context) -> new Table(row.getString(1), row.getString(2), row.getString(3)))
                .list();
    }

    private static List<Leaderboard.HighScore> highScores(Handle sql, String game, Table table, Page page) {
        return sql.select("""
                        SELECT name, bot, s.score, code, ended
                        FROM (SELECT player, game, category, level FROM score
                              WHERE game = ? AND category = ? AND level = ? AND ranked = TRUE
                              ORDER BY cost, ended, player LIMIT ? OFFSET ?) page
                        JOIN score s USING (player, game, category, level) JOIN player ON id = page.player
                        ORDER BY cost, ended, id""", game, table.category(), table.level(), page.limit(), page.offset())
                .reduceResultSet(new ArrayList<>(), (rows, row, context) -> {
                    rows.add(new Leaderboard.HighScore(
                            page.offset() + rows.size() + 1,
                            row.getString("name"),
                            row.getBoolean("bot"),
                            row.getLong("score"),
                            row.getString("code"),
                            row.getLong("ended")));
                    return rows;
                });
    }

    private static List<Listing> listings(Query query) {
        return query.mapTo(String.class)
                .map(json -> Codec.read(json, Listing.class))
                .list();
    }

    private static int round(double value) {
        return (int) Math.round(value);
    }
}
