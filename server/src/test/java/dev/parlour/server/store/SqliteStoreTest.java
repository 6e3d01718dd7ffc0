package dev.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.server.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends StoreContract {
    @Override
    StoreUnderTest newStore(Path folder) {
        return new StoreUnderTest(false, folder.resolve("odd name #1?"));
    }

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
}
