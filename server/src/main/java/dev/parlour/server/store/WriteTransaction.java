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
    private final List<Runnable> afterCommit = new ArrayList<>(0);
    private final List<Listener> listeners = new ArrayList<>(1);

    /** A journal that does some work once for each transaction. */
    interface Listener {
        /** Makes any last writes or checks. */
        void beforeCommit(WriteTransaction transaction);

        /** Says that the transaction has succeeded or failed. */
        void afterCompletion();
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

    /** Adds a listener, unless the transaction has it already. */
    void addListener(Listener listener) {
        if (!listeners.contains(listener)) {
            listeners.add(listener);
        }
    }

    /** Has a task run if the transaction succeeds, before any of its callers hears of that. */
    void afterCommit(Runnable task) {
        afterCommit.add(task);
    }

    /** Does the work and commits it. */
    void run(Consumer<WriteTransaction> work) {
        Connection connection = sql.handle().getConnection();
        try {
            connection.setAutoCommit(false);
            work.accept(this);
            listeners.forEach(listener -> listener.beforeCommit(this));
            flush();
            connection.commit();
        } catch (SQLException e) {
            throw new TransactionException("Cannot commit", e);
        } finally {
            listeners.forEach(Listener::afterCompletion);
        }
        afterCommit.forEach(Runnable::run);
    }

    private void flush() {
        if (!rows.isEmpty()) {
            sql.executeAll("INSERT INTO journal (room, n, entry) VALUES (?, ?, ?)", rows);
            rows.clear();
        }
    }
}
