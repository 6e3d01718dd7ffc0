package dev.parlour.server.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** A database, and the few things in which one kind differs from another. */
public interface SqlEngine extends AutoCloseable {

    /** The node name of a server that is not in a cluster. */
    String STANDALONE = "";

    /** Keeps a SQLite database in a folder, which is made if it is absent and locked against other servers. */
    static SqlEngine inFolder(Path folder) {
        return new SqliteEngine(folder);
    }

    /** Keeps a SQLite database in memory. */
    static SqlEngine inMemory() {
        return new MemoryEngine();
    }

    /** Uses PostgreSQL at a JDBC URL, as {@link #STANDALONE} or as a node whose name no other has or will have. */
    static SqlEngine postgres(String url, String node) {
        return new PostgresEngine(url, node);
    }

    DataSource connections();

    default String node() {
        return STANDALONE;
    }

    /** Says where the data is, with no password in it. */
    String location();

    /** Gives the SQL after {@code CREATE TABLE} that clusters a table by its primary key, if the engine has any. */
    default String tableSuffix() {
        return "WITHOUT ROWID";
    }

    /** Says whether reads can run during a write. If not, they run on the writer's thread. */
    default boolean allowsConcurrentReads() {
        return true;
    }

    /** Brings the schema up to date. */
    default void migrate() {
        SchemaMigrator.migrate(this, connections());
    }

    /** Opens the connection that the writer keeps until it fails. */
    default Connection connectWriter() throws SQLException {
        return connections().getConnection();
    }

    /**
     * Makes the database this server's, on the writer's first connection.
     *
     * @throws CannotOpenStoreException if another server is using it
     */
    default void claim(Sql writer) {}

    /**
     * Renews the claim on each later connection.
     *
     * @throws ServerReplacedException if another server has made its own claim meanwhile
     */
    default void reclaim(Sql writer) {}

    /**
     * Checks the claim at the start of a transaction.
     *
     * @throws ServerReplacedException if another server has made its own claim
     */
    default void fence(Sql writer) {}

    /** Does what upkeep the engine needs, about once a second. */
    default void maintain(Sql writer) {}

    /** Gives the log that makes moves durable before the database has them, if the engine needs one. */
    default @Nullable MoveLog moveLog() {
        return null;
    }

    /** Creates the kind of journal that suits this engine. */
    default SqlJournal journal(Database database) {
        return new BufferedJournal(database, moveLog());
    }

    /** Writes a consistent copy of the database into an empty file, while writes go on. */
    default void backUp(Path file) throws SQLException, IOException {
        try (Connection connection = connections().getConnection()) {
            Sql.on(connection).execute("VACUUM INTO ?", file.toAbsolutePath().toString());
        }
    }

    @Override
    void close();
}
