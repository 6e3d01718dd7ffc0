package dev.parlour.browser;

import dev.parlour.match.GameCatalog;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server, and Anne a browser. A second person's is the test's own to open and close. */
@Tag("system")
abstract class BrowserTestBase {

    RestartableServer server;
    Browser anne;

    @BeforeEach
    void open(@TempDir Path data) {
        anne = browser();
        server = startServer(data);
    }

    Browser browser() {
        return new Browser();
    }

    RestartableServer startServer(Path data) {
        return new RestartableServer(data, GameCatalog.installed());
    }

    /** The browser goes first, so that it does not see the server go. */
    @AfterEach
    @SuppressWarnings("try")
    void close() {
        try (RestartableServer last = server;
                Browser first = anne) {
            // Only closes them.
        }
    }
}
