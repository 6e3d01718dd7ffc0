package dev.parlour.server.store;

import com.zaxxer.hikari.HikariDataSource;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;

/** PostgreSQL, with waits short enough that an outage is noticed and not sat through. */
final class PostgresEngine implements Engine {

    private final HikariDataSource pool = new HikariDataSource();
    private final String place;
    private final String node;

    PostgresEngine(String url, String node) {
        this.node = node;
        place = url.substring("jdbc:".length()).replaceFirst("[?;].*", "").replaceFirst("//.*@", "//");
        pool.setJdbcUrl(url);
        pool.setPoolName("postgres");
        pool.setMaximumPoolSize(Database.READERS + 1);
        pool.setConnectionTimeout(2_000);
        pool.setValidationTimeout(1_000);
        // A node that is paused within a transaction must not keep its locks from the others.
        pool.setConnectionInitSql(
                "SET synchronous_commit = on" + (isAlone() ? "" : "; SET idle_in_transaction_session_timeout = 3000"));
        pool.addDataSourceProperty("socketTimeout", "10");
        pool.addDataSourceProperty("connectTimeout", "5");
        pool.addDataSourceProperty("ApplicationName", "parlour");
        // An error's detail quotes the row, which may hold a seed, and errors are logged.
        pool.addDataSourceProperty("logServerErrorDetail", "false");
    }

    @Override
    public DataSource connections() {
        return pool;
    }

    @Override
    public String place() {
        return place;
    }

    @Override
    public String clustered() {
        return "";
    }

    @Override
    public boolean claim(Handle connection) {
        return connection
                .select("SELECT pg_try_advisory_lock%s(hashtext('parlour'), hashtext(current_schema()))"
                        .formatted(isAlone() ? "" : "_shared"))
                .mapTo(Boolean.class)
                .one();
    }

    @Override
    public String node() {
        return node;
    }

    @Override
    public Journal journal(SqlJournal plain, Database database) {
        FencedJournal fenced = new FencedJournal(plain, database);
        if (isAlone()) {
            fenced.claimAll().join();
        }
        return isAlone() ? plain : fenced;
    }

    @Override
    public void backUp(Path file) throws SQLException, IOException {
        try (Connection connection = DriverManager.getConnection(pool.getJdbcUrl());
                OutputStream script = new BufferedOutputStream(Files.newOutputStream(file))) {
            new PostgresDump(script).write(connection);
        }
    }

    private boolean isAlone() {
        return node.equals(ALONE);
    }

    @Override
    public void close() {
        pool.close();
    }
}
