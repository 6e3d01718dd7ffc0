package dev.parlour.server.store;

import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomNotes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The journal of {@code --memory}. With nothing to make durable, a move need not wait for the writer: it is held here
 * until its room has something else to store. A room has one call in flight at most, so its lines need no lock.
 */
final class HeapJournal implements Journal {
    private static final int MOST_HELD_CHARS = 16 << 10;

    /** The lines of one room that the database lacks. */
    private static final class Held {
        final List<String> lines = new ArrayList<>();
        int chars;
        int nextEntry;
    }

    private final SqlJournal plain;
    private final Map<String, Held> held = new ConcurrentHashMap<>();

    HeapJournal(SqlJournal plain) {
        this.plain = plain;
    }

    @Override
    public CompletableFuture<List<JournalEntry>> append(Commit commit) {
        if (!commit.isPlain()) {
            return store(commit);
        }
        Held earlier = held.computeIfAbsent(commit.room(), room -> new Held());
        List<String> lines = EntryCodec.write(commit.entries());
        int chars = earlier.chars + lines.stream().mapToInt(String::length).sum();
        if (chars > MOST_HELD_CHARS) {
            return store(commit);
        }
        earlier.lines.addAll(lines);
        earlier.chars = chars;
        earlier.nextEntry = commit.from() + lines.size();
        return CompletableFuture.completedFuture(List.of());
    }

    @Override
    public CompletableFuture<Optional<StoredRoom>> load(String room) {
        return flush(room).thenCompose(stored -> plain.load(room));
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        return flush(room).thenCompose(stored -> plain.setAside(room, cause));
    }

    @Override
    public CompletableFuture<?> saveNotes(String room, RoomNotes.Changes changes) {
        return plain.saveNotes(room, changes);
    }

    @Override
    public CompletableFuture<?> suspend(String room, String cause) {
        return plain.suspend(room, cause);
    }

    private CompletableFuture<?> flush(String room) {
        Held earlier = held.get(room);
        return earlier == null
                ? CompletableFuture.completedFuture(null)
                : store(new Commit(room, earlier.nextEntry, List.of(), null, null));
    }

    private CompletableFuture<List<JournalEntry>> store(Commit commit) {
        Held earlier = held.get(commit.room());
        return plain.append(earlier == null ? List.of() : earlier.lines, commit).thenApply(added -> {
            held.remove(commit.room());
            return added;
        });
    }
}
