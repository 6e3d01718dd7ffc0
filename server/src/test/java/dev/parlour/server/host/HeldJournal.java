package dev.parlour.server.host;

import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomNotes;
import dev.parlour.server.store.Journal;
import dev.parlour.server.store.StoredRoom;
import dev.parlour.server.testing.Journals;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** A journal whose commits wait for the test to say how they turn out. */
final class HeldJournal implements Journal {
    private record Held(Commit commit, CompletableFuture<List<JournalEntry>> done) {}

    final Map<String, List<JournalEntry>> rooms = new HashMap<>();
    private final Map<String, Long> ticks = new HashMap<>();
    private final Queue<Held> held = new ArrayDeque<>();

    @Override
    public CompletableFuture<List<JournalEntry>> append(Commit commit, Executor loop) {
        CompletableFuture<List<JournalEntry>> done = new CompletableFuture<>();
        held.add(new Held(commit, done));
        return done;
    }

    @Override
    public CompletableFuture<Optional<StoredRoom>> load(String room) {
        return CompletableFuture.completedFuture(Optional.ofNullable(rooms.get(room))
                .map(entries -> Journals.stored(entries).with(RoomNotes.NONE, ticks.getOrDefault(room, 0L))));
    }

    @Override
    public CompletableFuture<?> saveNotes(String room, RoomNotes.Changes changes) {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<?> suspend(String room, String cause) {
        throw new AssertionError(cause);
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        throw new AssertionError(cause);
    }

    List<Commit> inFlight() {
        return held.stream().map(Held::commit).toList();
    }

    void succeed() {
        store(held.remove()).complete(List.of());
    }

    void fail() {
        held.remove().done().completeExceptionally(new IOException("The disk is full"));
    }

    void storeButReportFailure() {
        store(held.remove()).completeExceptionally(new IOException("The connection broke"));
    }

    private CompletableFuture<List<JournalEntry>> store(Held next) {
        rooms.computeIfAbsent(next.commit().room(), absent -> new ArrayList<>())
                .addAll(next.commit().entries());
        if (next.commit().ticks() != null) {
            ticks.put(next.commit().room(), next.commit().ticks());
        }
        return next.done();
    }
}
