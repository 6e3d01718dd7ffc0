package dev.parlour.server.store;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Entry;
import dev.parlour.server.room.Summary;
import dev.parlour.server.room.Terms;
import dev.parlour.server.time.Time;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;

/** The journal in SQL: a row to an entry while a room lives, and one row for it all once its game is over. */
public final class SqlJournal implements Journal {
    private final Database database;
    private final Time time;

    public SqlJournal(Database database, Time time) {
        this.database = database;
        this.time = time;
    }

    @Override
    public CompletableFuture<List<Entry>> append(Commit commit) {
        return database.write(transaction -> {
            int n = commit.from();
            for (Entry entry : commit.entries()) {
                transaction.journal(commit.room(), n++, Entries.write(entry));
            }
            if (commit.checkpoint() != null) {
                transaction
                        .sql()
                        .execute(
                                "INSERT INTO checkpoint (room, entry) VALUES (?, ?) ON CONFLICT (room) DO UPDATE SET entry = excluded.entry",
                                commit.room(),
                                Entries.write(commit.checkpoint()));
            }
            Summary summary = commit.summary();
            if (summary == null) {
                return List.of();
            }
            if (summary.status() == RoomStatus.OVER) {
                return finish(transaction.sql(), commit.room(), summary);
            }
            list(transaction.sql(), commit.room(), summary);
            return List.of();
        });
    }

    @Override
    public CompletableFuture<List<Entry>> load(String room) {
        return database.read(sql -> lines(sql, room)).thenApply(Entries::read);
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        return database.write(transaction -> {
            Handle sql = transaction.sql();
            sql.execute(
                    "INSERT INTO damaged (code, found, cause, journal) VALUES (?, ?, ?, ?)",
                    room,
                    time.date(),
                    cause,
                    Entries.join(lines(sql, room)));
            sql.execute("DELETE FROM game WHERE code = ?", room);
            forget(sql, room);
            return null;
        });
    }

    /** Gives the codes of the rooms that are waiting or playing. */
    public CompletableFuture<List<String>> unfinished() {
        return database.read(
                sql -> sql.select("SELECT code FROM room").mapTo(String.class).list());
    }

    static List<String> finishedLines(Handle sql, String room) {
        return sql.select("SELECT journal FROM game WHERE code = ?", room)
                .mapTo(String.class)
                .findOne()
                .map(Entries::split)
                .orElse(List.of());
    }

    private static List<String> lines(Handle sql, String room) {
        List<String> lines = new ArrayList<>();
        sql.select("SELECT n, entry FROM journal WHERE room = ? ORDER BY n", room)
                .reduceResultSet(0, (next, row, context) -> {
                    if (row.getInt(1) != next) {
                        lines.add(""); // A lost row must not pass unseen, so it is read as an unreadable one.
                    }
                    lines.add(row.getString(2));
                    return row.getInt(1) + 1;
                });
        if (lines.isEmpty()) {
            return finishedLines(sql, room);
        }
        lines.addAll(sql.select("SELECT entry FROM checkpoint WHERE room = ?", room)
                .mapTo(String.class)
                .list());
        return lines;
    }

    private static void list(Handle sql, String room, Summary summary) {
        Entry.Opened opened = summary.opened();
        sql.execute(
                """
                INSERT INTO room (code, game, listed, opened, listing) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (code) DO UPDATE SET listing = excluded.listing""", room, opened.terms().game(), opened.listed(), opened.date(), Codec.write(summary.listing(room)));
        sql.execute("DELETE FROM seat WHERE room = ?", room);
        for (Entrant person : summary.people()) {
            sql.execute("INSERT INTO seat (room, player) VALUES (?, ?)", room, person.id());
        }
    }

    /** The game's row has its code as key, so a second attempt to finish it fails whole, ratings and all. */
    private List<Entry> finish(Handle sql, String room, Summary summary) {
        List<Entry> added = new ArrayList<>();
        if (summary.started()) {
            Summary last = summary;
            if (summary.counts()) {
                Entry.Rated rated = Standings.rate(sql, summary);
                added.add(rated);
                last = summary.with(rated);
            }
            List<String> lines = lines(sql, room);
            added.forEach(entry -> lines.add(Entries.write(entry)));
            Terms terms = summary.opened().terms();
            sql.execute(
                    "INSERT INTO game (code, game, version, listing, journal) VALUES (?, ?, ?, ?, ?)",
                    room,
                    terms.game(),
                    terms.version(),
                    Codec.write(last.listing(room)),
                    Entries.join(lines));
            long date = time.date();
            for (Entrant person : summary.people()) {
                sql.execute("INSERT INTO played (player, ended, code) VALUES (?, ?, ?)", person.id(), date, room);
            }
            Standings.score(sql, room, summary, date);
        }
        forget(sql, room);
        return added;
    }

    private static void forget(Handle sql, String room) {
        sql.execute("DELETE FROM journal WHERE room = ?", room);
        sql.execute("DELETE FROM checkpoint WHERE room = ?", room);
        sql.execute("DELETE FROM seat WHERE room = ?", room);
        sql.execute("DELETE FROM room WHERE code = ?", room);
    }
}
