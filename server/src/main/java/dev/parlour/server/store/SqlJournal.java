package dev.parlour.server.store;

import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomNotes;
import dev.parlour.server.room.RoomSummary;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The journal in SQL. An unfinished room has rows of entries, which are joined into one row when its game ends, unless
 * they are longer than a page. Subclasses add buffering or fencing.
 */
sealed class SqlJournal implements Journal permits BufferedJournal, FencedJournal {
    final Database database;
    private final JournalReader reader;

    SqlJournal(Database database) {
        this.database = database;
        this.reader = new JournalReader(database);
    }

    @Override
    public CompletableFuture<List<JournalEntry>> append(Commit commit, Executor loop) {
        return database.transact(transaction -> store(transaction, commit), loop);
    }

    /** Has the database take every commit that has been confirmed so far, if any is held outside it. */
    CompletableFuture<?> flush() {
        return CompletableFuture.completedFuture(null);
    }

    /** Begins to close. It returns once all commits that were taken are finished, or are with the database's writer. */
    void stopTakingCommits() throws InterruptedException {}

    /** Adds to the transaction with which the database closes. */
    void finishLastTransaction(WriteTransaction transaction) {}

    List<JournalEntry> store(WriteTransaction transaction, Commit commit) {
        RoomSummary summary = commit.summary();
        Integer challenger = summary == null ? null : summary.opened().challenger();
        if (summary != null && challenger != null) {
            ChallengeIndex.follow(
                    transaction.sql(),
                    commit,
                    summary,
                    challenger,
                    database.uptime().date());
        }
        if (summary != null && summary.status() == RoomStatus.OVER) {
            return finish(transaction, commit, summary);
        }
        addRows(transaction, commit, List.of());
        storeTicks(transaction, commit.room(), commit.ticks());
        if (summary != null) {
            RoomIndex.list(transaction.sql(), commit.room(), summary, database.node());
        }
        return List.of();
    }

    @Override
    public CompletableFuture<Optional<StoredRoom>> load(String room) {
        return read(room);
    }

    /** Gives what {@link #load} does, to one who will not run the room. */
    CompletableFuture<Optional<StoredRoom>> read(String room) {
        return reader.load(room);
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        return new DamagedRooms(database).setAside(room, cause);
    }

    @Override
    public CompletableFuture<?> saveNotes(String room, RoomNotes.Changes changes) {
        return database.write(sql -> {
            RoomNotesStore.write(sql, room, changes, database.uptime().date());
            return room;
        });
    }

    @Override
    public CompletableFuture<?> suspend(String room, String cause) {
        return database.write(sql -> RoomIndex.suspend(sql, room, cause));
    }

    /** Each of the commit's own entries gets a row, so that one always begins where a checkpoint ends. */
    private static void addRows(WriteTransaction transaction, Commit commit, List<JournalEntry> added) {
        String room = commit.room();

        int n = commit.from();
        for (List<JournalEntry> entries : List.of(commit.entries(), added)) {
            for (JournalEntry entry : entries) {
                transaction.addJournalRow(room, n++, EntryCodec.write(entry));
            }
        }
        if (commit.checkpoint() != null) {
            replaceCheckpoint(transaction.sql(), room, commit.checkpoint());
        }
    }

    /** The count never falls, though the move log may repeat an old one. */
    static void storeTicks(WriteTransaction transaction, String room, @Nullable Long ticks) {
        if (ticks != null) {
            transaction.sql().execute("""
                    INSERT INTO tick_count (room, ticks) VALUES (?, ?)
                    ON CONFLICT (room) DO UPDATE SET ticks = excluded.ticks WHERE excluded.ticks > tick_count.ticks""", room, ticks);
        }
    }

    private static void replaceCheckpoint(Sql sql, String room, JournalEntry.Checkpoint checkpoint) {
        sql.execute(
                "INSERT INTO checkpoint (room, entry) VALUES (?, ?) ON CONFLICT (room) DO UPDATE SET entry = excluded.entry",
                room,
                EntryCodec.write(checkpoint));
        Integer historyEnd =
                checkpoint.room() == null ? null : checkpoint.room().historyEnd();
        if (historyEnd != null) {
            // The last covered row stays, because the last row tells how many entries there have been.
            sql.execute("""
                    DELETE FROM journal WHERE room = ? AND n >= ?
                    AND n < (SELECT max(n) FROM journal WHERE room = ? AND n < ?)""", room, historyEnd, room, checkpoint.covers());
        }
    }

    /** The game's code is its row's key, so a second attempt to finish it is rolled back, with its rating changes. */
    private List<JournalEntry> finish(WriteTransaction transaction, Commit commit, RoomSummary summary) {
        Sql sql = transaction.sql();
        String room = commit.room();
        Optional<List<String>> whole = JournalReader.whole(sql, room);
        if (whole.map(List::size).orElseGet(() -> JournalReader.length(sql, room)) != commit.from()) {
            throw new IllegalStateException("The journal of room " + room + " is not as its room knows it");
        }
        RoomIndex.unlist(sql, room);
        if (commit.checkpoint() != null) {
            sql.execute("DELETE FROM tick_count WHERE room = ?", room);
        }
        if (!summary.leavesRecord()) {
            deleteRows(sql, room);
            RoomNotesStore.delete(sql, "?", room);
            return List.of();
        }
        long date = database.uptime().date();
        JournalEntry.Rated rated = summary.changesRatings() ? RatingUpdater.rate(sql, summary, date) : null;
        List<JournalEntry> added = rated == null ? List.of() : List.of(rated);
        String record = whole.map(lines -> inOnePiece(sql, lines, commit, added))
                .filter(text -> text.length() <= JournalReader.PAGE_BYTES)
                .orElse("");
        if (record.isEmpty()) {
            addRows(transaction, commit, added);
        } else {
            deleteRows(sql, room);
        }
        RoomIndex.addGame(sql, room, rated == null ? summary : summary.with(rated), record, date);
        transaction.afterCommit(() -> database.gameFinished(summary.opened()));
        for (SeatedPlayer person : summary.people()) {
            sql.execute("INSERT INTO played (player, ended, code) VALUES (?, ?, ?)", person.id(), date, room);
        }
        RatingUpdater.score(sql, room, summary, date);
        return added;
    }

    private static String inOnePiece(Sql sql, List<String> earlier, Commit commit, List<JournalEntry> added) {
        List<String> lines = new ArrayList<>(earlier);
        lines.addAll(EntryCodec.write(commit.entries()));
        Optional.ofNullable(commit.checkpoint())
                .map(EntryCodec::write)
                .or(() -> JournalReader.checkpointLine(sql, commit.room()))
                .ifPresent(lines::add);
        lines.addAll(EntryCodec.write(added));
        return EntryCodec.join(lines);
    }

    private static void deleteRows(Sql sql, String room) {
        sql.execute("DELETE FROM journal WHERE room = ?", room);
        sql.execute("DELETE FROM checkpoint WHERE room = ?", room);
    }
}
