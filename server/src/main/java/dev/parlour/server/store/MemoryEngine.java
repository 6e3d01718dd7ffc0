package dev.parlour.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.UUID;
import javax.sql.DataSource;
import org.sqlite.SQLiteDataSource;

/** SQLite in memory, which keeps only the latest finished games and tournaments. */
final class MemoryEngine implements SqlEngine {
    private static final int GAMES_KEPT = 2_000;
    private static final int TOURNAMENTS_KEPT = 200;

    private final SQLiteDataSource source = new SQLiteDataSource();

    /** The database lasts as long as some connection to it is open. */
    private final Connection anchor;

    MemoryEngine() {
        SqliteLibrary.load();
        source.setUrl("jdbc:sqlite:file:" + UUID.randomUUID() + "?mode=memory&cache=shared");
        try {
            anchor = source.getConnection();
        } catch (SQLException e) {
            throw new CannotOpenStoreException("SQLite does not start on this machine: " + e.getMessage(), e);
        }
    }

    @Override
    public DataSource connections() {
        return source;
    }

    @Override
    public String location() {
        return "memory";
    }

    @Override
    public boolean allowsConcurrentReads() {
        return false;
    }

    @Override
    public void maintain(Sql sql) {
        String old = " FROM game WHERE rowid <= (SELECT max(rowid) FROM game) - " + GAMES_KEPT;
        sql.execute("DELETE FROM journal WHERE room IN (SELECT code" + old + ")");
        sql.execute("DELETE FROM checkpoint WHERE room IN (SELECT code" + old + ")");
        RoomNotesStore.delete(sql, "SELECT code" + old);
        sql.execute("DELETE FROM result WHERE code IN (SELECT code" + old + ")");
        sql.execute("DELETE" + old);
        String oldTournaments =
                "SELECT code FROM tournament WHERE settled = TRUE AND rowid <= (SELECT max(rowid) FROM tournament) - ?";
        sql.texts(oldTournaments, TOURNAMENTS_KEPT).forEach(code -> TournamentStore.delete(sql, code));
    }

    @Override
    public void close() {
        try {
            anchor.close();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
