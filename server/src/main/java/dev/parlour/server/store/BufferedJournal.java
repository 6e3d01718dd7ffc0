package dev.parlour.server.store;

import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The journal of {@code --memory}. Nothing is durable there, so a move does not wait for the writer: it is buffered
 * until its room has something else to store. A room has at most one call in flight, so its buffer needs no lock.
 */
final class BufferedJournal extends SqlJournal {
    private static final int MAX_BUFFERED_CHARS = 16 << 10;

    /** The lines of one room that the database lacks. */
    private static final class Buffer {
        final List<String> lines = new ArrayList<>();
        int chars;
        int nextEntry;

        @Nullable
        Long ticks;
    }

    private final Map<String, Buffer> buffers = new ConcurrentHashMap<>();

    BufferedJournal(Database database) {
        super(database);
    }

    @Override
    public CompletableFuture<List<JournalEntry>> append(Commit commit) {
        if (!commit.isPlain()) {
            return store(commit);
        }
        Buffer earlier = buffers.computeIfAbsent(commit.room(), room -> new Buffer());
        List<String> lines = EntryCodec.write(commit.entries());
        int chars = earlier.chars + lines.stream().mapToInt(String::length).sum();
        if (chars > MAX_BUFFERED_CHARS) {
            return store(commit);
        }
        earlier.lines.addAll(lines);
        earlier.chars = chars;
        earlier.ticks = commit.ticks() != null ? commit.ticks() : earlier.ticks;
        earlier.nextEntry = commit.from() + lines.size();
        return CompletableFuture.completedFuture(List.of());
    }

    @Override
    public CompletableFuture<Optional<StoredRoom>> load(String room) {
        return flush(room).thenCompose(stored -> super.load(room));
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        return flush(room).thenCompose(stored -> super.setAside(room, cause));
    }

    private CompletableFuture<?> flush(String room) {
        Buffer earlier = buffers.get(room);
        return earlier == null
                ? CompletableFuture.completedFuture(null)
                : store(new Commit(room, earlier.nextEntry, List.of(), null, null));
    }

    private CompletableFuture<List<JournalEntry>> store(Commit commit) {
        Buffer earlier = buffers.get(commit.room());
        List<String> lines = earlier == null ? List.of() : earlier.lines;
        Commit whole = new Commit(
                        commit.room(), commit.from(), List.of(), null, null, earlier == null ? null : earlier.ticks)
                .followedBy(commit);
        return database.transact(transaction -> store(transaction, lines, whole))
                .thenApply(added -> {
                    buffers.remove(commit.room());
                    return added;
                });
    }
}
