package dev.parlour.server.store;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;

/** One batch of writes. Journal rows, which are nearly all of it, go to the database together. */
final class Transaction {
    private final Handle handle;
    private @Nullable PreparedBatch rows;

    Transaction(Handle handle) {
        this.handle = handle;
    }

    /** The key makes this fail if the row is there, so a writer that has lost track of a room cannot fork it. */
    void journal(String room, int n, String entry) {
        if (rows == null) {
            rows = handle.prepareBatch("INSERT INTO journal (room, n, entry) VALUES (?, ?, ?)");
        }
        rows.add(room, n, entry);
    }

    /** Gives the connection, with every row so far in place. */
    Handle sql() {
        flush();
        return handle;
    }

    void flush() {
        if (rows != null) {
            try (PreparedBatch batch = rows) {
                rows = null;
                batch.execute();
            }
        }
    }
}
