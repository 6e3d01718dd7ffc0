package dev.parlour.javascript;

import static dev.parlour.javascript.Node.PACKAGE;
import static dev.parlour.javascript.Node.node;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.Server;
import dev.parlour.testing.Programs;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the JavaScript client to a real server. The cases are in {@code client-js/test}. */
@Tag("system")
class JavaScriptClientIT {
    private static final String JWT_SECRET = "a secret that is long enough for HS256";

    @TempDir
    static Path folder;

    private static Server server;

    @BeforeAll
    static void startServer() throws IOException {
        server = Server.start(
                "--memory",
                "--bind=127.0.0.1",
                "--port=0",
                "--bot-delay=0",
                "--no-rate-limits",
                "--admin-token-file=" + folder.resolve("admin-token"),
                "--jwt-secret-file=" + Files.writeString(folder.resolve("jwt-secret"), JWT_SECRET));
    }

    @AfterAll
    static void stopServer() {
        server.close();
    }

    @Test
    void theClientsOwnTestsPass() throws IOException {
        ProcessBuilder tests =
                node(PACKAGE, "--test", "--test-concurrency=4", "--test-reporter=tap", "--test-timeout=180000");
        try (DirectoryStream<Path> files = Files.newDirectoryStream(PACKAGE.resolve("test"), "*.test.js")) {
            files.forEach(file -> tests.command().add(file.toString()));
        }
        tests.environment().put("PARLOUR_URL", url());
        tests.environment().put("PARLOUR_JWT_SECRET", JWT_SECRET);
        tests.environment()
                .put(
                        "PARLOUR_ADMIN_TOKEN",
                        Files.readString(folder.resolve("admin-token")).strip());

        assertThat(Programs.run(tests)).containsPattern("# pass [1-9]").contains("# fail 0");
    }

    @Test
    void theGeneratedTypesAreThoseOfTheServer() {
        Node.tool("prettier"); // The generator formats with it.
        assertThat(Programs.run(node(PACKAGE, "tools/wire-types.js", url(), "--check")))
                .doesNotContain("out of date");
    }

    private static String url() {
        return "http://127.0.0.1:" + server.port();
    }
}
