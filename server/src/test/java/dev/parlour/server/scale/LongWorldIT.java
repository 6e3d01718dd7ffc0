package dev.parlour.server.scale;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.wire.WireClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Measures how soon a world with a very long history comes back, on a packaged server with a small heap. */
@Tag("slow")
class LongWorldIT {
    private static final List<String> SMALL_HEAP = List.of("-Xmx256m");
    private static final int LOADS = 1_000;
    private static final int STROKES = 5_000_000;
    private static final int SIDE = 1024;

    @TempDir
    private Path scratch;

    private String token;
    private String room;

    @ParameterizedTest
    @EnumSource
    void aWorldOfManyBigLoads(TestStorage.Kind kind) {
        TestStorage storage = kind.create(scratch);
        String pattern = soup();
        try (ServerProcess server = new ServerProcess(storage, SMALL_HEAP)) {
            create(server);
            for (int count = 0; count < LOADS; count++) {
                try (WireClient client =
                        join(server)) { // A new client each time, since each keeps all that it receives.

                    client.move(room, "{'kind':'load','pattern':'%s'}", pattern);
                }
            }
        }
        assertThat(comeBack(storage, kind + ", " + LOADS + " loads")
                        .path("turn")
                        .asInt())
                .isEqualTo(LOADS);
    }

    /** Sending so many would take hours, so they are stored as schema 6 stored them, with no cap. */
    @ParameterizedTest
    @EnumSource
    void aWorldOfManyStrokes(TestStorage.Kind kind) {
        TestStorage storage = kind.create(scratch);
        try (ServerProcess server = new ServerProcess(storage, SMALL_HEAP)) {
            create(server);
            server.terminate();
        }
        storeStrokes(storage);
        long began = System.nanoTime();
        try (ServerProcess server = new ServerProcess(storage, SMALL_HEAP);
                Handle sql = storage.open()) {
            await().atMost(Duration.ofMinutes(5))
                    .until(() -> sql.select("SELECT entry FROM checkpoint")
                            .mapTo(String.class)
                            .one()
                            .contains("seats"));
            report(kind + ", " + STROKES + " strokes, the first start after the upgrade", began);
            assertThat(server.isReady()).isTrue();
        }
        JsonNode update = comeBack(storage, kind + ", " + STROKES + " strokes");
        assertThat(update.path("turn").asInt()).isEqualTo(STROKES);
        assertThat(update.at("/view/population").asInt()).isEqualTo(1);
    }

    private void create(ServerProcess server) {
        try (WireClient client = server.guest("Anne")) {
            token = client.token();
            room = client.create("'game':'life','options':{'width':%d,'height':%d}", SIDE, SIDE);
        }
    }

    private WireClient join(ServerProcess server) {
        WireClient client = server.withToken(token);
        client.join(room);
        return client;
    }

    /** The time runs from the moment when a new process listens, so it takes in all its work on the room. */
    private JsonNode comeBack(TestStorage storage, String label) {
        try (ServerProcess server = new ServerProcess(storage, SMALL_HEAP)) {
            server.port();
            long began = System.nanoTime();
            try (WireClient client = join(server)) {
                JsonNode update = client.last("update");
                report(label, began);
                return update;
            }
        }
    }

    private void storeStrokes(TestStorage storage) {
        String stroke = WireClient.json(
                        "{'kind':'moved','at':0,'seat':0,'move':{'kind':'set','cells':[[0,0]],'alive':true}}")
                .toString();
        String world = "x = %1$d, y = %1$d, rule = B3/S23:P%1$d,%1$d\\no!".formatted(SIDE);
        String state = WireClient.json("{'origin':'%1$s','now':'%1$s','generation':0,'perSecond':0}", world)
                .toString();
        try (Handle sql = storage.open()) {
            sql.execute("""
                    WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n <= ?)
                    INSERT INTO journal SELECT ?, n, ? FROM numbers""", STROKES, room, stroke);
            sql.execute("DELETE FROM checkpoint");
            sql.execute(
                    "INSERT INTO checkpoint VALUES (?, ?)",
                    room,
                    WireClient.json(
                                    "{'kind':'checkpoint','covers':%d,'snapshot':{'moves':%d,'ticks':0,'state':%s},'limit':0}",
                                    STROKES + 2, STROKES, ServerProcess.JSON.writeValueAsString(state))
                            .toString());
        }
    }

    /** Gives a random pattern of just over 1 MiB, with its line breaks escaped for JSON. */
    private static String soup() {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("x = %1$d, y = %1$d\\n".formatted(SIDE));
        for (int row = 0; row < SIDE; row++) {
            random.ints(SIDE, 0, 2).forEach(alive -> text.append(alive == 0 ? 'b' : 'o'));
            text.append(row == SIDE - 1 ? "!" : "$\\n");
        }
        return text.toString();
    }

    private static void report(String label, long began) {
        System.out.printf("Long world, %s: back in %d ms%n", label, (System.nanoTime() - began) / 1_000_000);
    }
}
