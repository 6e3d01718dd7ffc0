package dev.parlour.server.crash;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.wire.TwoPlayerRoom;
import dev.parlour.testing.PostgresProcess;
import dev.parlour.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Takes backups in the middle of a game, and restores them with the exact commands in docs/operations.md. */
@Tag("system")
class RestoreIT {
    private static final String AWKWARD = "Zoë \\. ' \\N";

    @TempDir
    private Path scratch;

    private Map<String, String> environment = Map.of();

    @Test
    void aBackupOfSqliteBecomesADataFolder() throws Exception {
        TwoPlayerRoom game;
        try (ServerProcess server = serve("--data", scratch.resolve("data").toString())) {
            game = play(server);
            backUp(server);
            game.request(0, "resign");
        }

        run(documented("mkdir -m 700 restored"));

        assertResumes(game, "--data", scratch.resolve("restored").toString());
    }

    /** The server's user is no superuser here, so it can read only the tables that the restore gives it. */
    @Test
    @Tag("slow")
    void bothBackupsOfPostgresRestoreForTheServersOwnUser() throws Exception {
        try (PostgresProcess postgres = PostgresProcess.start()) {
            environment = postgres.environment();
            String url = "jdbc:postgresql://127.0.0.1:" + postgres.port() + "/%s?user=server";
            run("createuser server && createdb --owner=server parlour");
            TwoPlayerRoom game;
            try (ServerProcess server = serve("--db", url.formatted("parlour"))) {
                game = play(server);
                backUp(server);
                run(documented("(umask 077 && pg_dump "));
                game.request(0, "resign");
            }

            for (String restore : List.of("psql ", "pg_restore ")) {
                run("dropdb --if-exists --force restored");
                run(documented("createdb "));
                run(documented(restore));

                assertThat(schema("restored")).isEqualTo(schema("parlour"));
                assertResumes(game, "--db", url.formatted("restored"));
            }
        }
    }

    private TwoPlayerRoom play(ServerProcess server) {
        TwoPlayerRoom game = server.firing();
        game.seat(0)
                .expect(
                        "welcome",
                        "{'type':'register','name':%s,'password':'yo ho ho'}",
                        ServerProcess.JSON.writeValueAsString(AWKWARD).replace("'", "\\u0027"));
        return game;
    }

    private void assertResumes(TwoPlayerRoom game, String... store) {
        try (ServerProcess server = serve(store)) {
            TwoPlayerRoom resumed = server.resume(game);
            assertThat(resumed.seat(0).last("welcome").at("/player/name").stringValue())
                    .isEqualTo(AWKWARD);
            assertHas(resumed.playOut(0), "{'winner':0}");
        }
    }

    private ServerProcess serve(String... store) {
        return new ServerProcess(
                new TestStorage(scratch, List.of(store), ""),
                ServerProcess.QUICK_START,
                List.of("--admin-token-file=" + scratch.resolve("token")));
    }

    private void backUp(ServerProcess server) throws Exception {
        String target = "?target=" + json(admin(server, "POST", "")).path("id").stringValue();
        JsonNode made = await().atMost(Duration.ofMinutes(1))
                .until(() -> json(admin(server, "GET", target)), status -> status.hasNonNull("size"));
        byte[] whole = admin(server, "GET", "/part" + target);
        assertThat(whole).hasSize(made.path("size").intValue());
        Files.write(scratch.resolve("parlour.backup"), whole);
    }

    private byte[] admin(ServerProcess server, String method, String rest) throws IOException {
        return server.admin(method, "backup" + rest, scratch.resolve("token"));
    }

    private static JsonNode json(byte[] body) {
        return ServerProcess.JSON.readTree(body);
    }

    /** The lines that begin with a backslash hold a key that differs each time. */
    private List<String> schema(String database) {
        return run("pg_dump --schema-only " + database)
                .lines()
                .filter(line -> !line.startsWith("\\"))
                .toList();
    }

    /** The manual calls the server's user "parlour", which is the name of the tests' superuser. */
    private static String documented(String start) throws IOException {
        List<String> commands = Files.readAllLines(Path.of("../docs/operations.md")).stream()
                .filter(line -> line.startsWith(start))
                .toList();
        assertThat(commands).as("commands that begin with %s", start).hasSize(1);
        return commands.get(0).replaceAll("(--owner|--username)=parlour", "$1=server");
    }

    private String run(String command) {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", command).directory(scratch.toFile());
        builder.environment().putAll(environment);
        return Programs.run(builder);
    }
}
