package dev.parlour.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;

/**
 * One connection's prepared statements, for the few that every move or game runs. Preparing one anew, and through
 * JDBI, costs several times what running it does.
 */
final class StatementCache implements AutoCloseable {
    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    StatementCache(Connection connection) {
        this.connection = connection;
    }

    /** Gives the count of rows changed. */
    int execute(String sql, Object... values) {
        try {
            return bind(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    /** Runs a statement once for each row of values, in one exchange with the database. */
    void executeAll(String sql, List<Object[]> rows) {
        try {
            for (Object[] values : rows) {
                bind(sql, values).addBatch();
            }
            bind(sql).executeBatch();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    <T> List<T> select(String sql, Row<T> reader, Object... values) {
        try (ResultSet rows = bind(sql, values).executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    List<String> texts(String sql, Object... values) {
        return select(sql, row -> row.getString(1), values);
    }

    @Override
    public void close() {
        try {
            for (PreparedStatement statement : prepared.values()) {
                statement.close();
            }
        } catch (SQLException e) {
            throw new UnableToExecuteStatementException("Cannot close", e, null);
        }
    }

    @FunctionalInterface
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private PreparedStatement bind(String sql, Object... values) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
        return statement;
    }

    /** A driver may close a statement that has failed, or leave half a batch in it. */
    private RuntimeException failure(String sql, SQLException cause) {
        try (PreparedStatement failed = prepared.remove(sql)) {
            return new UnableToExecuteStatementException(failed == null ? "Cannot prepare" : "Cannot run", cause, null);
        } catch (SQLException e) {
            return new UnableToExecuteStatementException("Cannot close", cause, null);
        }
    }
}
