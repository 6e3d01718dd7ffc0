package dev.parlour.server.store;

import dev.parlour.server.room.Commit;
import dev.parlour.server.room.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The journal of {@code --memory}. With nothing to make durable, a move need not wait for the writer: it is held here
 * until its room has something else to store. A room has one call in flight at most, so its list needs no lock.
 */
final class HeapJournal implements Journal {
    private static final int MOST_HELD = 256;

    private final SqlJournal plain;
    private final Map<String, List<Entry>> held = new ConcurrentHashMap<>();

    HeapJournal(SqlJournal plain) {
        this.plain = plain;
    }

    @Override
    public CompletableFuture<List<Entry>> append(Commit commit) {
        List<Entry> earlier = held.computeIfAbsent(commit.room(), room -> new ArrayList<>());
        if (commit.isPlain() && earlier.size() < MOST_HELD) {
            earlier.addAll(commit.entries());
            return CompletableFuture.completedFuture(List.of());
        }
        return plain.append(earlier, commit).whenComplete((added, failure) -> {
            if (failure == null || earlier.isEmpty()) {
                held.remove(commit.room());
            }
        });
    }

    @Override
    public CompletableFuture<List<Entry>> load(String room) {
        return plain.load(room).thenApply(stored -> {
            List<Entry> all = new ArrayList<>(stored);
            all.addAll(held.getOrDefault(room, List.of()));
            return all;
        });
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        held.remove(room);
        return plain.setAside(room, cause);
    }
}
