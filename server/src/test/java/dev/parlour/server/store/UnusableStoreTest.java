package dev.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.server.Server;
import dev.parlour.testing.PostgresProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server does not start on a store that it cannot use, and says why. */
class UnusableStoreTest {
    @Test
    void aFolderThatCannotBeMadeIsRefused(@TempDir Path temporary) throws IOException {
        Path under = Files.createFile(temporary.resolve("file")).resolve("data");

        assertThatThrownBy(() -> Server.start("--port", "0", "--data", under.toString()))
                .hasMessageStartingWith("Cannot write to the data folder " + under);
    }

    @Test
    void aFileThatIsNoDatabaseIsRefused(@TempDir Path temporary) throws IOException {
        Files.writeString(temporary.resolve("parlour.db"), "Dear diary, ".repeat(100));

        assertThatThrownBy(() -> Server.start("--port", "0", "--data", temporary.toString()))
                .hasMessageContaining("not a database");
    }

    @Test
    void aDatabaseThatIsNotThereIsRefusedWithoutItsPassword() {
        String absent = PostgresProcess.shared().newDatabase().replace("?", "_absent?password=s3cret&");

        assertThatThrownBy(() -> Server.start("--port", "0", "--db", absent))
                .hasMessageContaining("does not exist")
                .hasMessageNotContaining("s3cret");
    }
}
