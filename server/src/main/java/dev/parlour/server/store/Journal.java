package dev.parlour.server.store;

import dev.parlour.server.room.Commit;
import dev.parlour.server.room.Entry;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The entries of every room. */
public interface Journal {

    /** Stores a commit. If the future fails, the commit may have been stored all the same. */
    CompletableFuture<Void> append(Commit commit);

    /** Gives a room's entries, which is none for a code that no room has. */
    CompletableFuture<List<Entry>> load(String room);
}
