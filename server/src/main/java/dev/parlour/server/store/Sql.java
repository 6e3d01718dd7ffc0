package dev.parlour.server.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.ConnectionFactory;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jdbi.v3.core.statement.StatementExceptions;

/** Short forms of the JDBI calls that the store makes, all with positional parameters. */
record Sql(Handle handle) {
    /** Makes a JDBI whose exceptions do not quote a statement's values, which may be secret. */
    static Jdbi jdbi(ConnectionFactory connections) {
        return Jdbi.create(connections)
                .configure(
                        StatementExceptions.class,
                        config -> config.setMessageRendering(StatementExceptions.MessageRendering.NONE));
    }

    /** Uses a connection that the caller goes on owning, and must close. */
    static Sql on(Connection connection) {
        return new Sql(jdbi(() -> connection).open());
    }

    /** Runs a statement, and gives the count of rows changed. */
    int execute(String statement, Object... values) {
        return handle.execute(statement, values);
    }

    /** Runs a statement once for each row of values, as one JDBC batch. */
    int[] executeAll(String statement, List<Object[]> rows) {
        try (PreparedBatch batch = handle.prepareBatch(statement)) {
            rows.forEach(batch::add);
            return batch.execute();
        }
    }

    <T> List<T> select(String query, RowReader<T> reader, Object... values) {
        return handle.select(query, values)
                .map((row, context) -> reader.read(row))
                .list();
    }

    <T> Optional<T> first(String query, RowReader<T> reader, Object... values) {
        return select(query, reader, values).stream().findFirst();
    }

    List<String> texts(String query, Object... values) {
        return select(query, row -> row.getString(1), values);
    }

    Optional<String> text(String query, Object... values) {
        return first(query, row -> row.getString(1), values);
    }

    boolean exists(String query, Object... values) {
        return !texts(query, values).isEmpty();
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }
}
