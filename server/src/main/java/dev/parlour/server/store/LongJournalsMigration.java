package dev.parlour.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import org.flywaydb.core.api.migration.Context;

/**
 * The part of schema 7 that portable SQL cannot do: it splits long journals into rows, and re-creates SQLite's table.
 */
final class LongJournalsMigration extends JavaSchemaMigration {
    LongJournalsMigration() {
        super("7.1", "long journals");
    }

    @Override
    public void migrate(Context context) throws SQLException {
        Connection connection = context.getConnection();
        Sql sql = Sql.on(connection);
        if (connection.getMetaData().getDatabaseProductName().equals("SQLite")) {
            separateJournalFromItsKey(sql);
        }
        for (String room :
                sql.texts("SELECT code FROM game WHERE octet_length(journal) > ?", 4 * JournalReader.PAGE_BYTES)) {
            JournalUnpacker.unpack(sql, "game WHERE code = ?", room);
            sql.execute("UPDATE game SET journal = '' WHERE code = ?", room);
        }
    }

    /** In a table without row ids, a search reads the whole of each row that it passes, so big moves slow every room. */
    private static void separateJournalFromItsKey(Sql sql) {
        sql.execute("ALTER TABLE journal RENAME TO old_journal");
        sql.execute(
                "CREATE TABLE journal (room TEXT NOT NULL, n INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (room, n))");
        sql.execute("INSERT INTO journal SELECT room, n, entry FROM old_journal");
        sql.execute("DROP TABLE old_journal");
    }
}
