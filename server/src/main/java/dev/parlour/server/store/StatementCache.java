package dev.parlour.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.statement.DefaultStatementBuilder;
import org.jdbi.v3.core.statement.StatementContext;

/**
 * Makes JDBI reuse the writer's prepared statements, which SQLite's driver would otherwise compile for every use. That
 * halves the CPU time of a one-row statement: 8 µs instead of 16, in a warm loop on SQLite in memory.
 */
final class StatementCache extends DefaultStatementBuilder {
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    @Override
    public PreparedStatement create(Connection connection, String sql, StatementContext context) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = super.create(connection, sql, context);
            prepared.put(sql, statement);
        }
        return statement;
    }

    @Override
    public void close(Connection connection, String sql, Statement statement) {
        // The statement stays open for its next use.
    }

    /** Drops all statements. This must follow a failure, since a driver may close one or leave half a batch in it. */
    void clear() throws SQLException {
        for (PreparedStatement statement : prepared.values()) {
            statement.close();
        }
        prepared.clear();
    }
}
