package dev.parlour.server.store;

import java.util.Arrays;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationState;

/** Brings a database up to this release's schema, and leaves alone one from a later release. */
final class SchemaMigrator {
    private SchemaMigrator() {}

    static void migrate(SqlEngine engine, DataSource connections) {
        Flyway flyway = Flyway.configure(SchemaMigrator.class.getClassLoader())
                .dataSource(connections)
                .lockRetryCount(-1) // A node waits for another's migration, however long that takes.
                .javaMigrations(new LongJournalsMigration(), new MoveTableMigration(), new ResultsMigration())
                .placeholders(Map.of("clustered", engine.tableSuffix()))
                .load();
        if (Arrays.stream(flyway.info().applied()).anyMatch(step -> step.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new CannotOpenStoreException(
                    "The data in " + engine.location()
                            + " is from a newer Parlour. Run that version, or restore a backup.",
                    null);
        }
        flyway.migrate();
    }
}
