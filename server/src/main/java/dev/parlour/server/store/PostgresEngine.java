package dev.parlour.server.store;

import com.zaxxer.hikari.HikariDataSource;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;

/** PostgreSQL, with waits short enough that an outage is noticed and not sat through. */
final class PostgresEngine implements Engine {

    private final HikariDataSource pool = new HikariDataSource();
    private final String place;

    PostgresEngine(String url) {
        place = url.substring("jdbc:".length()).replaceFirst("[?;].*", "").replaceFirst("//.*@", "//");
        pool.setJdbcUrl(url);
        pool.setPoolName("postgres");
        pool.setMaximumPoolSize(Database.READERS + 1);
        pool.setConnectionTimeout(2_000);
        pool.setValidationTimeout(1_000);
        pool.setConnectionInitSql("SET synchronous_commit = on");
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
                .select("SELECT pg_try_advisory_lock(hashtext('parlour'), hashtext(current_schema()))")
                .mapTo(Boolean.class)
                .one();
    }

    @Override
    public void close() {
        pool.close();
    }
}
