package dev.parlour.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.postgresql.PGConnection;

/**
 * Writes the tables of a PostgreSQL schema, as of one moment, as a script for {@code psql}. The script is one transaction
 * and names no owner, so the tables belong to whoever runs it. It covers what the migrations use: columns, defaults,
 * constraints and indexes.
 */
final class PostgresDump {
    private static final String OURS = "relkind = 'r' AND relnamespace = quote_ident(current_schema())::regnamespace";
    private static final String TABLES = "SELECT oid::regclass::text FROM pg_class WHERE " + OURS + " ORDER BY 1";
    private static final String COLUMNS = """
            SELECT format('%I %s', attname, format_type(atttypid, atttypmod))
                || coalesce(' DEFAULT ' || pg_get_expr(adbin, adrelid), '')
                || CASE WHEN attnotnull THEN ' NOT NULL' ELSE '' END
            FROM pg_attribute LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
            WHERE attrelid = ?::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum""";

    /** Foreign keys come last, because they need the keys that they refer to. */
    private static final String CONSTRAINTS = """
            SELECT format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(c.oid))
            FROM pg_constraint c JOIN pg_class t ON t.oid = conrelid WHERE contype <> 'n' AND
            """ + OURS + " ORDER BY contype = 'f', conname";

    private static final String INDEXES = """
            SELECT pg_get_indexdef(indexrelid, 0, TRUE) FROM pg_index JOIN pg_class t ON t.oid = indrelid
            WHERE indexrelid NOT IN (SELECT conindid FROM pg_constraint) AND
            """ + OURS + " ORDER BY 1";

    private final OutputStream script;

    PostgresDump(OutputStream script) {
        this.script = script;
    }

    void write(Connection connection) throws SQLException, IOException {
        connection.setAutoCommit(false);
        connection.setReadOnly(true);
        connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
        Sql sql = Sql.on(connection);
        line("-- A backup of Parlour. Restore it into an empty database with psql, as the server's user.");
        line("\\set ON_ERROR_STOP on\nSET client_encoding = 'UTF8';\nBEGIN;");
        for (String table : sql.texts(TABLES)) {
            line("CREATE TABLE %s (%s);".formatted(table, String.join(", ", sql.texts(COLUMNS, table))));
            line("COPY " + table + " FROM stdin;");
            connection.unwrap(PGConnection.class).getCopyAPI().copyOut("COPY " + table + " TO stdout", script);
            line("\\.");
        }
        for (String query : List.of(CONSTRAINTS, INDEXES)) {
            for (String statement : sql.texts(query)) {
                line(statement + ";");
            }
        }
        line("COMMIT;");
    }

    private void line(String text) throws IOException {
        script.write((text + "\n").getBytes(UTF_8));
    }
}
