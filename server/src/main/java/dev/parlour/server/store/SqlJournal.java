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

/** The journal in SQL: rows of entries while a room lives, and one row for it all once its game is over. */
final class SqlJournal implements Journal {
    private record Row(int n, List<String> lines) {}

    private final Database database;
    private final Time time;

    SqlJournal(Database database, Time time) {
        this.database = database;
        this.time = time;
    }

    @Override
    public CompletableFuture<List<Entry>> append(Commit commit) {
        return append(List.of(), commit);
    }

    /** Stores a commit, after the entries just before it that have been kept elsewhere. */
    CompletableFuture<List<Entry>> append(List<Entry> earlier, Commit commit) {
        return database.write(transaction -> store(transaction, Entries.write(earlier), commit));
    }

    List<Entry> store(Transaction transaction, List<String> earlier, Commit commit) {
        String room = commit.room();
        if (commit.checkpoint() != null) {
            transaction
                    .statements()
                    .execute(
                            "INSERT INTO checkpoint (room, entry) VALUES (?, ?) ON CONFLICT (room) DO UPDATE SET entry = excluded.entry",
                            room,
                            Entries.write(commit.checkpoint()));
        }
        Summary summary = commit.summary();
        if (summary != null && summary.status() == RoomStatus.OVER) {
            return finish(transaction, earlier, commit, summary);
        }
        if (!earlier.isEmpty()) {
            transaction.journal(room, commit.from() - earlier.size(), Entries.join(earlier));
        }
        int n = commit.from();
        for (Entry entry : commit.entries()) {
            transaction.journal(room, n++, Entries.write(entry));
        }
        if (summary != null) {
            list(transaction.statements(), room, summary);
        }
        return List.of();
    }

    @Override
    public CompletableFuture<List<Entry>> load(String room) {
        return database.readPlainly(sql -> lines(sql, room)).thenApply(Entries::read);
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        return database.write(transaction -> {
            Statements sql = transaction.statements();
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

    /** Counts the entries that a live room's rows hold, which is 0 for any other room. */
    static int length(Statements sql, String room) {
        return rows(sql, "SELECT n, entry FROM journal WHERE room = ? ORDER BY n DESC LIMIT 1", room).stream()
                .mapToInt(row -> row.n() + row.lines().size())
                .sum();
    }

    private static List<String> lines(Statements sql, String room) {
        List<String> lines = liveLines(sql, room);
        if (lines.isEmpty()) {
            sql.texts("SELECT journal FROM game WHERE code = ?", room)
                    .forEach(whole -> lines.addAll(Entries.split(whole)));
        } else {
            lines.addAll(checkpoint(sql, room));
        }
        return lines;
    }

    private static List<String> liveLines(Statements sql, String room) {
        List<String> lines = new ArrayList<>();
        int next = 0;
        for (Row row : rows(sql, "SELECT n, entry FROM journal WHERE room = ? ORDER BY n", room)) {
            if (row.n() != next) {
                lines.add(""); // A lost row must not pass unseen, so it is read as an unreadable one.
            }
            lines.addAll(row.lines());
            next = row.n() + row.lines().size();
        }
        return lines;
    }

    private static List<Row> rows(Statements sql, String query, String room) {
        return sql.select(query, row -> new Row(row.getInt(1), Entries.split(row.getString(2))), room);
    }

    private static List<String> checkpoint(Statements sql, String room) {
        return sql.texts("SELECT entry FROM checkpoint WHERE room = ?", room);
    }

    private void list(Statements sql, String room, Summary summary) {
        Entry.Opened opened = summary.opened();
        sql.execute(
                """
                INSERT INTO room (code, game, listed, opened, listing, version, holder) VALUES (?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (code) DO UPDATE SET listing = excluded.listing""",
                room,
                opened.terms().game(),
                opened.listed(),
                opened.date(),
                Codec.write(summary.listing(room)),
                opened.terms().version(),
                database.node());
        sql.execute("DELETE FROM seat WHERE room = ?", room);
        for (Entrant person : summary.people()) {
            sql.execute("INSERT INTO seat (room, player) VALUES (?, ?)", room, person.id());
        }
    }

    /** The game's row has its code as key, so a second attempt to finish it fails whole, ratings and all. */
    private List<Entry> finish(Transaction transaction, List<String> earlier, Commit commit, Summary summary) {
        Statements sql = transaction.statements();
        String room = commit.room();
        List<String> lines = liveLines(sql, room);
        lines.addAll(earlier);
        if (lines.size() != commit.from()) {
            throw new IllegalStateException("The journal of room " + room + " is not as its room knows it");
        }
        List<Entry> added = new ArrayList<>();
        if (summary.started()) {
            Summary last = summary;
            if (summary.counts()) {
                Entry.Rated rated = Standings.rate(sql, summary);
                added.add(rated);
                last = summary.with(rated);
            }
            lines.addAll(Entries.write(commit.entries()));
            lines.addAll(checkpoint(sql, room));
            lines.addAll(Entries.write(added));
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

    private static void forget(Statements sql, String room) {
        sql.execute("DELETE FROM journal WHERE room = ?", room);
        sql.execute("DELETE FROM checkpoint WHERE room = ?", room);
        sql.execute("DELETE FROM seat WHERE room = ?", room);
        sql.execute("DELETE FROM room WHERE code = ?", room);
    }
}
