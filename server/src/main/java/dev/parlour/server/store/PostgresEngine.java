package dev.parlour.server.store;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.HikariPoolMXBean;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Properties;
import javax.sql.DataSource;
import org.jdbi.v3.core.ConnectionException;

/**
 * PostgreSQL. The connections for play have short timeouts, so that an outage is noticed quickly. Migrations and
 * backups have connections of their own, with no time limit.
 */
final class PostgresEngine implements SqlEngine {
    /** With these, the database drops the connections of a host that has vanished within half a minute. */
    private static final String EVERY_SESSION = """
            SET synchronous_commit = on;
            SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
            """;

    /** The database cancels a statement just before the driver times out, so that no abandoned statement runs on. */
    private static final Duration LONGEST_STATEMENT = DatabaseLock.SILENCE.minusSeconds(1);

    /** A node that is paused within a transaction must not keep its locks from the others. */
    private static final Duration LONGEST_PAUSE_OF_A_NODE = Duration.ofSeconds(3);

    private final String url;
    private final String location;
    private final String node;
    private final DatabaseLock lock;
    private final HikariDataSource readers;

    PostgresEngine(String url, String node) {
        this.url = url;
        this.node = node;
        location = url.substring("jdbc:".length()).replaceFirst("[?;].*", "").replaceFirst("//.*@", "//");
        lock = new DatabaseLock(location, !isStandalone());
        readers = pool(DatabaseLock.SILENCE, sessionForPlay());
        readers.setMaximumPoolSize(Database.READERS);
        readers.setConnectionTimeout(2_000);
        readers.setValidationTimeout(1_000);
    }

    private String sessionForPlay() {
        return session(LONGEST_STATEMENT, isStandalone() ? DatabaseLock.SILENCE : LONGEST_PAUSE_OF_A_NODE);
    }

    private static String session(Duration longestStatement, Duration longestPause) {
        return EVERY_SESSION + "SET statement_timeout = " + longestStatement.toMillis()
                + "; SET idle_in_transaction_session_timeout = " + longestPause.toMillis();
    }

    /** Gives the driver's settings, each of which the URL may override. */
    private static Properties properties(Duration socketTimeout) {
        Properties properties = new Properties();
        properties.setProperty("socketTimeout", String.valueOf(socketTimeout.toSeconds()));
        properties.setProperty("socketFactory", WriteTimeoutSockets.class.getName());
        properties.setProperty("tcpKeepAlive", "true");
        // The limit is for each of the URL's hosts. One for them all would be used up on the first that is dead.
        properties.setProperty("connectTimeout", "5");
        properties.setProperty("loginTimeout", "0");
        properties.setProperty("targetServerType", "preferPrimary");
        properties.setProperty("ApplicationName", "parlour");
        // An error's detail quotes the row, which may hold a seed, and errors are logged.
        properties.setProperty("logServerErrorDetail", "false");
        return properties;
    }

    private HikariDataSource pool(Duration socketTimeout, String session) {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url);
        pool.setPoolName("postgres");
        pool.setDataSourceProperties(properties(socketTimeout));
        pool.setConnectionInitSql(session);
        return pool;
    }

    private HikariDataSource poolWithoutTimeouts() {
        HikariDataSource pool = pool(Duration.ZERO, session(Duration.ZERO, Duration.ZERO));
        pool.setMinimumIdle(0);
        return pool;
    }

    @Override
    public DataSource connections() {
        return readers;
    }

    /** The connection is in no pool, so that closing it frees its lock and the next one finds the current primary. */
    @Override
    public Connection connectWriter() throws SQLException {
        Connection connection = DriverManager.getDriver(url).connect(url, properties(DatabaseLock.SILENCE));
        try (Statement statement = connection.createStatement()) {
            statement.execute(sessionForPlay());
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** Looks for another server first: the schema must not change under a live one, nor wait for a dead one's locks. */
    @Override
    public void migrate() {
        try (Connection connection = connectWriter()) {
            Sql sql = Sql.on(connection);
            lock.lock(sql);
            lock.unlock(sql);
        } catch (SQLException e) {
            throw new ConnectionException(e);
        }
        try (HikariDataSource pool = poolWithoutTimeouts()) {
            SchemaMigrator.migrate(this, pool);
        }
    }

    @Override
    public String location() {
        return location;
    }

    @Override
    public String tableSuffix() {
        return "";
    }

    @Override
    public void claim(Sql writer) {
        lock.claim(writer);
    }

    /** The readers' connections are as old as the one that failed, and may lead to a server that is no longer primary. */
    @Override
    public void reclaim(Sql writer) {
        lock.reclaim(writer);
        HikariPoolMXBean started = readers.getHikariPoolMXBean();
        if (started != null) {
            started.softEvictConnections();
        }
    }

    @Override
    public void fence(Sql writer) {
        lock.check(writer);
    }

    @Override
    public String node() {
        return node;
    }

    @Override
    public SqlJournal journal(Database database) {
        FencedJournal fenced = new FencedJournal(database);
        if (isStandalone()) {
            fenced.claimAll().join();
        }
        return isStandalone() ? new SqlJournal(database) : fenced;
    }

    @Override
    public void backUp(Path file) throws SQLException, IOException {
        try (HikariDataSource pool = poolWithoutTimeouts();
                Connection connection = pool.getConnection();
                OutputStream script = new BufferedOutputStream(Files.newOutputStream(file))) {
            new PostgresDump(script).write(connection);
        }
    }

    private boolean isStandalone() {
        return node.equals(STANDALONE);
    }

    @Override
    public void close() {
        readers.close();
    }
}
