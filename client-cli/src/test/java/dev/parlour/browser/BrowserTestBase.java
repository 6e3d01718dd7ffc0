package dev.parlour.browser;

import dev.parlour.match.Catalog;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server, and Anne a browser. A second person's is the test's own to open and close. */
@Tag("system")
abstract class BrowserTestBase {

    @TempDir
    Path data;

    RestartableServer server;
    Browser anne;

    @BeforeEach
    void startBrowserAndServer() throws IOException {
        anne = browser();
        server = new RestartableServer(data, catalog());
    }

    Browser browser() {
        return new Browser();
    }

    Catalog catalog() {
        return Catalog.installed();
    }

    /** The browser goes first, so that it does not see the server go. */
    @AfterEach
    @SuppressWarnings("try")
    void close() throws IOException {
        try (RestartableServer last = server;
                Browser first = anne) {
            // Only closes them.
        }
    }

    /** Opens a page of the server in Anne's browser. */
    Browser open(String path) {
        return anne.visit(server.url(path));
    }
}
