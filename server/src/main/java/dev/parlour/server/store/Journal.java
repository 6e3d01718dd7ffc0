package dev.parlour.server.store;

import dev.parlour.server.room.Commit;
import dev.parlour.server.room.Entry;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The entries of every room. */
public interface Journal {

    /**
     * Stores a commit, and gives the entries that the store added of its own, such as new ratings. If the future
     * fails, the commit may have been stored all the same.
     */
    CompletableFuture<List<Entry>> append(Commit commit);

    /**
     * Gives a room's entries, which is none for a code that no room has. If they cannot be read, the future fails with
     * a {@link DamagedException}.
     */
    CompletableFuture<List<Entry>> load(String room);

    /** Moves a room's journal out of use, to where a person can look at it. */
    CompletableFuture<Void> setAside(String room, String cause);

    /** Puts the store in order before a stop. Nothing is lost if this is not done. */
    default void tidy() {}
}
