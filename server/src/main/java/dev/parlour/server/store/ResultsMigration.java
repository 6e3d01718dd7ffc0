package dev.parlour.server.store;

import java.sql.SQLException;
import java.util.List;
import org.flywaydb.core.api.migration.Context;

/** Schema 14 adds the results feed, with every game so far in it, and the webhook's outbox. */
final class ResultsMigration extends JavaSchemaMigration {
    private static final List<String> STATEMENTS = List.of(
            // This comes first: its lock keeps older nodes from finishing a game that the copy below would miss.
            "ALTER TABLE game ADD COLUMN in_feed BOOLEAN NOT NULL DEFAULT TRUE",
            "CREATE INDEX game_not_in_feed ON game (code) WHERE in_feed = FALSE",
            // "n" is the position in the feed, and null until ResultIndex gives one. "ended" is 0 if it is unknown.
            "CREATE TABLE result (code TEXT NOT NULL, ended BIGINT NOT NULL, n BIGINT, tag BIGINT)",
            """
            INSERT INTO result (code, ended, n, tag)
            SELECT code, ended, row_number() OVER (ORDER BY ended, code), ended FROM (
                SELECT code, coalesce(ended, 0) AS ended FROM game
                LEFT JOIN (SELECT code, max(ended) AS ended FROM played GROUP BY code) dates USING (code)) dated""",
            "CREATE UNIQUE INDEX result_by_code ON result (code)",
            "CREATE UNIQUE INDEX result_by_position ON result (n) WHERE n IS NOT NULL",
            "CREATE INDEX result_unnumbered ON result (ended, code) WHERE n IS NULL",
            // One row: the last position given, and the last put in the outbox, which is null if no webhook ever ran.
            "CREATE TABLE feed (id INTEGER PRIMARY KEY, numbered BIGINT NOT NULL, enqueued BIGINT)",
            "INSERT INTO feed (id, numbered) SELECT 0, count(*) FROM result",
            // The outbox: results that the receiver has not yet accepted, and the date from which each may be sent.
            "CREATE TABLE delivery (n BIGINT PRIMARY KEY, failures INTEGER NOT NULL, due BIGINT NOT NULL)",
            "CREATE INDEX delivery_in_order ON delivery (failures, n, due)");

    ResultsMigration() {
        super("14", "results");
    }

    @Override
    public void migrate(Context context) throws SQLException {
        Sql sql = Sql.on(context.getConnection());
        STATEMENTS.forEach(sql::execute);
        // Older nodes go on finishing games during a rolling upgrade, and the default marks those. SQLite cannot
        // change a default, and has no other nodes.
        if (context.getConnection().getMetaData().getDatabaseProductName().equals("PostgreSQL")) {
            sql.execute("ALTER TABLE game ALTER COLUMN in_feed SET DEFAULT FALSE");
        }
    }
}
