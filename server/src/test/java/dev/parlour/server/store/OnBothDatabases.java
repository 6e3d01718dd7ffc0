package dev.parlour.server.store;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each test of a subclass on a new SQLite database, and again on a new PostgreSQL one. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
abstract class OnBothDatabases {
    @Parameter
    private boolean postgres;

    StoreUnderTest store;

    @BeforeEach
    void createDatabase(@TempDir Path folder) {
        store = new StoreUnderTest(postgres, folder);
    }

    @AfterEach
    void stopServer() {
        store.close();
    }
}
