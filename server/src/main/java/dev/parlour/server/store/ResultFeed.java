package dev.parlour.server.store;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Results;
import dev.parlour.protocol.Results.GameResult;
import dev.parlour.protocol.Results.ResultPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the finished games in the feed's order. Players are looked up afresh, so a deleted one is never named. */
public final class ResultFeed {
    private static final Logger LOG = LoggerFactory.getLogger(ResultFeed.class);

    private record Row(FeedCursor cursor, String room, long ended) {}

    private final Database database;
    private final FinishedGames games;

    public ResultFeed(Database database) {
        this.database = database;
        this.games = new FinishedGames(database);
    }

    /**
     * Gives the games that follow a cursor, or nothing if the cursor is not of this feed. It waits for the store, and
     * is not for an event loop.
     */
    public Optional<Results> after(FeedCursor cursor, int size) {
        if (!database.read(sql -> isKnown(sql, cursor)).join()) {
            return Optional.empty();
        }
        List<GameResult> results = new ArrayList<>();
        FeedCursor next = cursor;
        // This goes round again only for rows that were left out, so that a short page always means the end.
        while (results.size() < size) {
            int wanted = size - results.size();
            List<Row> rows = numberedRows(next.position(), wanted);
            results.addAll(database.read(sql -> rows.stream()
                            .flatMap(row -> result(sql, row).stream())
                            .toList())
                    .join());
            next = rows.isEmpty() ? next : rows.get(rows.size() - 1).cursor();
            if (rows.size() < wanted) {
                break;
            }
        }
        return Optional.of(new Results(results, next.text()));
    }

    /** Gives the game at a position, unless it is unreadable or {@code --memory} has dropped it. */
    Optional<GameResult> at(Sql sql, long position) {
        return rows(sql, position - 1, 1).stream()
                .filter(row -> row.cursor().position() == position)
                .findAny()
                .flatMap(row -> result(sql, row));
    }

    private List<Row> numberedRows(long after, int size) {
        if (database.read(ResultIndex::hasUnnumbered).join()) {
            database.write(ResultIndex::number).join();
        }
        return database.read(sql -> rows(sql, after, size)).join();
    }

    /** A position that was given and has no row is that of a game which {@code --memory} has dropped. */
    private static boolean isKnown(Sql sql, FeedCursor cursor) {
        return sql.first("SELECT tag FROM result WHERE n = ?", row -> row.getLong(1), cursor.position())
                .map(tag -> tag == cursor.tag())
                .orElseGet(() -> sql.exists("SELECT id FROM feed WHERE numbered >= ?", cursor.position()));
    }

    private static List<Row> rows(Sql sql, long after, int size) {
        return sql.select(
                "SELECT n, tag, code, ended FROM result WHERE n > ? ORDER BY n LIMIT ?",
                row -> new Row(new FeedCursor(row.getLong(1), row.getLong(2)), row.getString(3), row.getLong(4)),
                after,
                size);
    }

    private Optional<GameResult> result(Sql sql, Row row) {
        try {
            return games.withCode(sql, row.room())
                    .map(listing -> new GameResult(
                            listing.room(),
                            listing.game(),
                            listing.options(),
                            listing.clock(),
                            listing.rated(),
                            row.ended() == 0 ? listing.date() : row.ended(),
                            Objects.requireNonNull(listing.result()),
                            players(sql, listing)));
        } catch (BadJsonException | DamagedJournalException e) {
            LOG.error("The record of room {} is damaged, so its result is left out", row.room());
            return Optional.empty();
        }
    }

    private static List<@Nullable ResultPlayer> players(Sql sql, Listing listing) {
        // Games that were stored without their players' ids are older than logins with a sub.
        List<String> ids = sql.text("SELECT players FROM game WHERE code = ? AND players IS NOT NULL", listing.room())
                .map(column -> SeatHolders.parse(column).ids())
                .orElse(List.of());
        List<@Nullable ResultPlayer> players = new ArrayList<>();
        for (Participant seated : listing.players()) {
            int seat = players.size();
            players.add(seated == null ? null : player(sql, seated, seat < ids.size() ? ids.get(seat) : ""));
        }
        return players;
    }

    private static ResultPlayer player(Sql sql, Participant seated, String id) {
        Optional<String> sub = seated.guest()
                ? Optional.empty()
                : sql.text("SELECT sub FROM player WHERE id = ? AND sub IS NOT NULL", id);
        return new ResultPlayer(
                seated.name(),
                sub.orElse(null),
                seated.guest(),
                seated.bot(),
                seated.level(),
                seated.team(),
                seated.rating(),
                seated.ratingChange());
    }
}
