package dev.parlour.cli.admin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.RunningCommand;
import dev.parlour.server.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupCommandTest {
    @TempDir
    private Path data;

    @TempDir
    private Path backups;

    @AutoClose
    private Server server;

    @BeforeEach
    void start() {
        server = Server.start("--data=" + data, "--port=0");
    }

    @Test
    void aBackupIsWholeAndPrivateAndReplacesTheLastOne() throws Exception {
        Path file = Files.writeString(backups.resolve("backup"), "an older backup");
        assertThat(backUp(server, file).status()).isZero();
        // This makes the next backup come in several parts.
        select(
                data.resolve("parlour.db"),
                "INSERT INTO player (id, name, bot, created) VALUES ('big', hex(randomblob(1500000)), 0, 0) RETURNING id");

        RunningCommand second = backUp(server, file);

        assertThat(second.succeeds()).contains(Files.size(file) + " bytes");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(backups.toFile().list()).containsExactly("backup");
        assertThat(select(file, "PRAGMA integrity_check")).isEqualTo("ok");
        assertThat(select(file, "SELECT name FROM player"))
                .isEqualTo(select(data.resolve("parlour.db"), "SELECT name FROM player"));
    }

    @Test
    void aPlaceThatCannotTakeABackupIsRefused() throws Exception {
        assertRefused(server, data.resolve("parlour.db"), "is a database that is in use");
        assertRefused(server, backups, "is not a file");
        assertRefused(server, backups.resolve("absent/backup"), "its folder is missing");
    }

    @Test
    void aBackupThatFailsLeavesTheLastOneAlone() throws Exception {
        Path file = Files.writeString(backups.resolve("backup"), "an older backup");
        try (Server inMemory =
                Server.start("--memory", "--port=0", "--admin-token-file=" + data.resolve("admin-token"))) {
            assertRefused(inMemory, file, "has no data to back up");
        }

        assertThat(file).hasContent("an older backup");
        assertThat(backups.toFile().list()).containsExactly("backup");
    }

    private void assertRefused(Server from, Path file, String why) throws Exception {
        RunningCommand run = backUp(from, file);
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains(why).hasLineCount(1);
    }

    private RunningCommand backUp(Server from, Path file) throws Exception {
        return RunningCommand.withArguments(
                "admin backup --server=127.0.0.1:" + from.port(), file.toString(), "--data=" + data);
    }

    private static String select(Path database, String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            assertThat(rows.next()).isTrue();
            return rows.getString(1);
        }
    }
}
