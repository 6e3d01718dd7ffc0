package dev.parlour.server.store;

import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomNotes;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Stores each room's append-only log of entries, from which the room can be rebuilt. */
public interface Journal {

    /**
     * Stores a commit, and gives the entries that the store added of its own, such as new ratings. If the future
     * fails, the commit may have been stored all the same.
     *
     * @param loop where the caller will go on. The store may complete the future there, so that all the commits which
     *     it has made together wake that thread only once.
     */
    CompletableFuture<List<JournalEntry>> append(Commit commit, Executor loop);

    /**
     * Gives a room's checkpoint and its first page of later entries, or nothing for a code that no room has. If they
     * cannot be read, the future fails with a {@link DamagedJournalException}.
     */
    CompletableFuture<Optional<StoredRoom>> load(String room);

    /** Stores changes to what is kept beside the journal, which {@link #load} gives back. */
    CompletableFuture<?> saveNotes(String room, RoomNotes.Changes changes);

    /**
     * Takes a damaged room out of use until the operator restores it. A finished game is reported, but stays listed.
     */
    CompletableFuture<Void> setAside(String room, String cause);

    /** Records that a room cannot be run for now, so that its clocks do not count the time until it can. */
    CompletableFuture<?> suspend(String room, String cause);
}
