package dev.parlour.javascript;

import static dev.parlour.javascript.Node.CHECKOUT;
import static dev.parlour.javascript.Node.PACKAGE;
import static dev.parlour.javascript.Node.node;
import static dev.parlour.javascript.Node.npm;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.client.SkippingTime;
import dev.parlour.games.chess.Chess;
import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the npm package as a studio would: packed, and installed in a project outside the checkout. */
@Tag("system")
class JavaScriptPackageIT {
    @TempDir
    static Path project;

    @BeforeAll
    static void installThePackage() throws IOException {
        Files.writeString(project.resolve("package.json"), "{\"type\":\"module\"}");
        List<String> packed = Programs.run(npm(project, "pack", "--silent", PACKAGE.toString()))
                .lines()
                .toList();
        Programs.run(npm(project, "install", "./" + packed.get(packed.size() - 1)));
    }

    @Test
    void aShortProgramPlaysThroughARestartAndWrongMovesDoNotCompile(@TempDir Path data) throws Exception {
        assertThat(Files.readAllLines(copy("examples/battleship.ts"))).hasSizeLessThan(30);
        copy("test/programs/built-in.ts");
        String nodeTypes = CHECKOUT.resolve("node_modules/@types").toString();
        compile(
                "battleship.ts",
                "built-in.ts",
                "--skipLibCheck",
                "--lib",
                "es2022",
                "--typeRoots",
                nodeTypes,
                "--types",
                "node");

        Path log = project.resolve("battleship.log");
        // Until the restart the bot is too slow for the game to end.
        Server server = start(data, 0, Duration.ofHours(1));
        int port = server.port();
        Process program = node(project, "battleship.js", "http://127.0.0.1:" + port)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            await().atMost(Duration.ofMinutes(2))
                    .untilAsserted(() -> assertThat(log).content().contains("Played"));
            server.close();
            server = start(data, port, Duration.ZERO);
            assertThat(program.waitFor(2, TimeUnit.MINUTES))
                    .as("The program ends")
                    .isTrue();
        } finally {
            program.destroyForcibly();
            server.close();
        }
        assertThat(log).content().containsSubsequence("autoPlace", "is lost", "is online", "fire", ": fleet_sunk.");
        assertThat(program.exitValue()).isZero();
    }

    @Test
    void aPluginsTypesComeFromItsServer() throws IOException {
        Catalog catalog = new Catalog(List.of(new AwkwardGame(), new Chess()));
        try (SkippingTime time = new SkippingTime();
                Server server = Server.start(catalog, time, "--memory", "--bind=127.0.0.1", "--port=0")) {
            String command = project.resolve("node_modules/.bin/parlour-types").toString();
            ProcessBuilder generate = new ProcessBuilder(command, "http://127.0.0.1:" + server.port());
            assertThat(Programs.run(generate.directory(project.toFile()))).contains("chess, games");
        }
        copy("test/programs/plugin.ts");

        // This is a page's project, and it checks the package's own declarations too.
        compile("plugin.ts", "parlour-games.d.ts", "--noEmit", "--skipDefaultLibCheck", "--lib", "es2022,dom");
    }

    private static Server start(Path data, int port, Duration botDelay) {
        return Server.start(
                "--data=" + data, "--bind=127.0.0.1", "--port=" + port, "--bot-delay=" + botDelay.toMillis());
    }

    private static Path copy(String file) throws IOException {
        Path source = PACKAGE.resolve(file);
        return Files.copy(source, project.resolve(source.getFileName()));
    }

    private static void compile(String... arguments) {
        ProcessBuilder command =
                node(project, Node.tool("tsc").toString(), "--strict", "--module", "nodenext", "--target", "es2022");
        command.command().addAll(List.of(arguments));
        Programs.run(command);
    }
}
