package dev.parlour.server.store;

import dev.parlour.protocol.Codec;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The journal on SQLite. A transaction for each move would rewrite several pages, so a room's moves and ticks are
 * buffered in memory, and flushed together when it has something else to store or is read. Meanwhile the
 * {@link MoveLog} makes them durable, except with {@code --memory}, which has none.
 *
 * <p>A commit is buffered before it is logged. So a commit whose sync fails is stored all the same when its room is
 * loaded again, and the log never contradicts the database.
 */
final class BufferedJournal extends SqlJournal {
    /** Other writes wait while the writer flushes, so it does only so many rooms at a time. */
    private static final int ROOMS_PER_FLUSH = 100;

    private record StoredLength(String room, int entries) {}

    private final CommitBuffers buffers = new CommitBuffers();
    private final @Nullable MoveLog log;
    private final @Nullable MoveLogWriter logWriter;

    /** Returns once the database has all that an earlier process left in the log. */
    BufferedJournal(Database database, @Nullable MoveLog log) {
        super(database);
        this.log = log;
        if (log != null) {
            log.forEach(buffers::add);
            database.transact(this::flushAll).join();
            log.deleteThrough(log.newest());
            log.whenSealed(number -> flush().thenRun(() -> log.deleteThrough(number)));
        }
        logWriter = log == null ? null : new MoveLogWriter(log, database.health());
    }

    @Override
    public CompletableFuture<List<JournalEntry>> append(Commit commit, Executor loop) {
        if (commit.isPlain() && database.isUp()) {
            LoggedCommit plain =
                    new LoggedCommit(commit.room(), commit.from(), EntryCodec.write(commit.entries()), commit.ticks());
            if (buffers.offer(plain)) {
                return logWriter == null ? CompletableFuture.completedFuture(List.of()) : logWriter.append(plain, loop);
            }
        }
        return database.transact(transaction -> store(flush(transaction, List.of(commit.room())), commit), loop);
    }

    @Override
    CompletableFuture<Optional<StoredRoom>> read(String room) {
        return flush(room).thenCompose(flushed -> super.read(room));
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        return flush(room).thenCompose(flushed -> super.setAside(room, cause));
    }

    @Override
    CompletableFuture<?> flush() {
        List<String> rooms = buffers.rooms();
        CompletableFuture<?> done = CompletableFuture.completedFuture(null);
        for (int from = 0; from < rooms.size(); from += ROOMS_PER_FLUSH) {
            List<String> some = rooms.subList(from, Math.min(rooms.size(), from + ROOMS_PER_FLUSH));
            done = done.thenCompose(earlier -> database.transact(transaction -> flush(transaction, some)));
        }
        return done;
    }

    @Override
    void stopTakingCommits() throws InterruptedException {
        if (logWriter != null) {
            logWriter.close();
        }
    }

    @Override
    void finishLastTransaction(WriteTransaction transaction) {
        flushAll(transaction);
        if (log != null) {
            transaction.afterCommit(() -> {
                log.close();
                log.deleteThrough(log.newest());
            });
        }
    }

    private CompletableFuture<?> flush(String room) {
        return buffers.of(room).isEmpty()
                ? CompletableFuture.completedFuture(null)
                : database.transact(transaction -> flush(transaction, List.of(room)));
    }

    private WriteTransaction flushAll(WriteTransaction transaction) {
        return flush(transaction, buffers.rooms());
    }

    /** Stores the rooms' buffered commits. It is idempotent, since the log and a failed transaction both repeat some. */
    private WriteTransaction flush(WriteTransaction transaction, List<String> rooms) {
        Map<String, List<LoggedCommit>> buffered = new HashMap<>();
        rooms.forEach(room -> buffered.put(room, buffers.of(room)));
        buffered.values().removeIf(List::isEmpty);
        if (!buffered.isEmpty()) {
            for (StoredLength stored : storedLengths(transaction.sql(), buffered.keySet())) {
                storeMissing(transaction, stored, buffered.getOrDefault(stored.room(), List.of()));
            }
            transaction.afterCommit(() -> buffered.forEach(buffers::remove));
        }
        return transaction;
    }

    /** Finds how many entries the database has of each of these rooms that has not ended. */
    private static List<StoredLength> storedLengths(Sql sql, Set<String> rooms) {
        String query = """
                SELECT code, n + 1 + length(entry) - length(replace(entry, char(10), ''))
                FROM room JOIN journal ON room = code AND n = (SELECT max(n) FROM journal WHERE room = code)
                WHERE code IN (SELECT value FROM json_each(?))""";
        return sql.select(
                query, row -> new StoredLength(row.getString(1), row.getInt(2)), Codec.write(List.copyOf(rooms)));
    }

    /**
     * Stores those of a room's commits that the database lacks. Each unbroken run of entries becomes one row, so a
     * commit that was lost shows as a gap, for which the room is set aside.
     */
    private static void storeMissing(WriteTransaction transaction, StoredLength stored, List<LoggedCommit> commits) {
        String room = stored.room();
        int next = stored.entries();
        List<String> run = new ArrayList<>();
        Long ticks = null;
        for (LoggedCommit commit : commits) {
            if (commit.from() > next && !commit.entries().isEmpty()) {
                addRow(transaction, room, next, run);
                next = commit.from();
            }
            if (commit.from() == next) {
                run.addAll(commit.entries());
                next = commit.next();
            }
            ticks = commit.ticks() != null ? commit.ticks() : ticks;
        }
        addRow(transaction, room, next, run);
        storeTicks(transaction, room, ticks);
    }

    private static void addRow(WriteTransaction transaction, String room, int end, List<String> run) {
        if (!run.isEmpty()) {
            transaction.addJournalRow(room, end - run.size(), EntryCodec.join(run));
            run.clear();
        }
    }
}
