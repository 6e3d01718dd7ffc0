package dev.parlour.server.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** One batch of writes. Journal rows go to the database together. */
final class WriteTransaction {
    private final Sql sql;
    private final List<Object[]> rows = new ArrayList<>();
    private final List<Listener> listeners = new ArrayList<>(1);

    /** Something that keeps state of its own beside the database's. */
    interface Listener {
        /** Adds its last writes. */
        void beforeCommit(WriteTransaction transaction);

        /** Hears how it went. A transaction that failed may have been committed all the same. */
        void afterCompletion(boolean succeeded);
    }

    WriteTransaction(Sql sql) {
        this.sql = sql;
    }

    /** The key makes this fail if the row is there, so a writer that has lost track of a room cannot fork it. */
    void addJournalRow(String room, int n, String entries) {
        rows.add(new Object[] {room, n, entries});
    }

    /** Gives the connection, with every row so far in place. */
    Sql sql() {
        flush();
        return sql;
    }

    /** Adds a party, and says whether it is new to this transaction. */
    boolean addListener(Listener listener) {
        return !listeners.contains(listener) && listeners.add(listener);
    }

    void commit() throws SQLException {
        listeners.forEach(listener -> listener.beforeCommit(this));
        flush();
        sql.handle().getConnection().commit();
    }

    void afterCompletion(boolean succeeded) {
        listeners.forEach(listener -> listener.afterCompletion(succeeded));
    }

    private void flush() {
        if (!rows.isEmpty()) {
            sql.executeAll("INSERT INTO journal (room, n, entry) VALUES (?, ?, ?)", rows);
            rows.clear();
        }
    }
}
