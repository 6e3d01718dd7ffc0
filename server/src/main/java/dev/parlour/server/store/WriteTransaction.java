package dev.parlour.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jdbi.v3.core.transaction.TransactionException;

/** One transaction of the writer. It collects journal rows, and inserts them as one JDBC batch. */
final class WriteTransaction {
    private final Sql sql;
    private final List<Object[]> rows = new ArrayList<>();
    private final List<Listener> listeners = new ArrayList<>(1);

    /** A journal that keeps state in memory, which must follow the transaction's outcome. */
    interface Listener {
        /** Makes any last writes or checks. */
        void beforeCommit(WriteTransaction transaction);

        /** Reports the outcome. A transaction that failed may have been committed all the same. */
        void afterCompletion(boolean succeeded);
    }

    WriteTransaction(Sql sql) {
        this.sql = sql;
    }

    /**
     * Adds a row. The primary key refuses a duplicate, so a writer with a stale copy of a room cannot fork its journal.
     */
    void addJournalRow(String room, int n, String entries) {
        rows.add(new Object[] {room, n, entries});
    }

    /** Gives the connection, after inserting the journal rows collected so far. */
    Sql sql() {
        flush();
        return sql;
    }

    /** Adds a listener, and says whether it is new to this transaction. */
    boolean addListener(Listener listener) {
        return !listeners.contains(listener) && listeners.add(listener);
    }

    /** Does the work and commits it, and tells the listeners the outcome. */
    void run(Consumer<WriteTransaction> work) {
        Connection connection = sql.handle().getConnection();
        boolean succeeded = false;
        try {
            connection.setAutoCommit(false);
            work.accept(this);
            listeners.forEach(listener -> listener.beforeCommit(this));
            flush();
            connection.commit();
            succeeded = true;
        } catch (SQLException e) {
            throw new TransactionException("Cannot commit", e);
        } finally {
            for (Listener listener : listeners) {
                listener.afterCompletion(succeeded);
            }
        }
    }

    private void flush() {
        if (!rows.isEmpty()) {
            sql.executeAll("INSERT INTO journal (room, n, entry) VALUES (?, ?, ?)", rows);
            rows.clear();
        }
    }
}
