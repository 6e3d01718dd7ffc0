package dev.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqliteEngineTest {
    /** SQLite ignores a pragma that it does not know, so each is read back. */
    @ParameterizedTest
    @CsvSource({"journal_mode, wal", "synchronous, 2", "fullfsync, 1"})
    void everyConnectionSyncsItsCommitsToTheDrive(String pragma, String value, @TempDir Path folder) {
        try (SqlEngine engine = SqlEngine.inFolder(folder);
                Handle first = Jdbi.open(engine.connections());
                Handle second = Jdbi.open(engine.connections())) {
            assertThat(List.of(first, second))
                    .extracting(sql ->
                            sql.select("PRAGMA " + pragma).mapTo(String.class).one())
                    .containsOnly(value);
        }
    }
}
