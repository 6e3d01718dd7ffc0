package dev.parlour.server.store;

import dev.parlour.server.metrics.Metrics;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomNotes;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** A journal that times its commits, and counts the moves in them. */
public record TimedJournal(Journal journal, Metrics metrics) implements Journal {

    @Override
    public CompletableFuture<List<JournalEntry>> append(Commit commit, Executor loop) {
        long since = System.nanoTime();
        return journal.append(commit, loop).thenApply(added -> {
            int moves = 0;
            for (JournalEntry entry : commit.entries()) {
                moves += entry instanceof JournalEntry.Moved ? 1 : 0;
            }
            metrics.recordCommit(moves, System.nanoTime() - since);
            return added;
        });
    }

    @Override
    public CompletableFuture<Optional<StoredRoom>> load(String room) {
        return journal.load(room);
    }

    @Override
    public CompletableFuture<?> saveNotes(String room, RoomNotes.Changes changes) {
        return journal.saveNotes(room, changes);
    }

    @Override
    public CompletableFuture<?> suspend(String room, String cause) {
        return journal.suspend(room, cause);
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        return journal.setAside(room, cause);
    }
}
