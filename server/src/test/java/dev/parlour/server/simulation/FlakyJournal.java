package dev.parlour.server.simulation;

import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomNotes;
import dev.parlour.server.store.Journal;
import dev.parlour.server.store.StoredRoom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A journal that answers late, and may fail before its work or after it. */
final class FlakyJournal implements Journal {
    private final SimulatedStore store;
    private final Executor writer;
    private final Executor readers;
    private final BooleanSupplier fails;
    private final EventLog eventLog;

    FlakyJournal(SimulatedStore store, SeededScheduler scheduler, BooleanSupplier fails, EventLog eventLog) {
        this.store = store;
        this.writer = scheduler.lane();
        this.readers = scheduler.pool();
        this.fails = fails;
        this.eventLog = eventLog;
    }

    @Override
    public CompletableFuture<List<JournalEntry>> append(Commit commit, Executor loop) {
        return attempt(writer, () -> store.write(commit));
    }

    @Override
    public CompletableFuture<Optional<StoredRoom>> load(String room) {
        return attempt(readers, () -> store.read(room));
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        eventLog.require(false, "every journal can be read back, but " + room + ": " + cause);
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<?> saveNotes(String room, RoomNotes.Changes changes) {
        return attempt(writer, () -> room);
    }

    @Override
    public CompletableFuture<?> suspend(String room, String cause) {
        return setAside(room, cause);
    }

    CompletableFuture<List<String>> unfinished() {
        return attempt(readers, store::unfinished);
    }

    private <T> CompletableFuture<T> attempt(Executor thread, Supplier<T> work) {
        CompletableFuture<T> done = new CompletableFuture<>();
        thread.execute(() -> {
            T result = fails.getAsBoolean() ? null : work.get();
            if (result == null || fails.getAsBoolean()) {
                eventLog.note("store", result == null ? "fails before its work" : "fails after its work");
                done.completeExceptionally(Refusal.unavailable());
            } else {
                done.complete(result);
            }
        });
        return done;
    }
}
