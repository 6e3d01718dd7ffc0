package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.testing.FreePorts;
import dev.parlour.testing.Prerequisites;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Packaged servers are killed during rated games, and the webhook's receiver is down for a minute. The receiver checks
 * signatures with the npm package {@code standardwebhooks}, and a reader follows the feed meanwhile.
 */
@Tag("slow")
class WebhookIT {
    private static final int GAMES = 500;
    private static final int KILLS = Integer.getInteger("parlour.kills", 10);
    private static final int PAIRS = 20;
    private static final Duration OUTAGE = Duration.ofMinutes(1);
    private static final String SECRET = "whsec_YSBrZXkgb2YgdGhpcnR5LXR3byBBU0NJSSBieXRlcy4=";

    private final int port = FreePorts.free();
    private final List<JsonNode> feed = new ArrayList<>();
    private String cursor = "";
    private Process receiver;

    @TempDir
    private Path scratch;

    @AfterEach
    void stopReceiver() {
        if (receiver != null) {
            receiver.destroyForcibly().onExit().join();
        }
    }

    @Test
    void noResultIsLostOnOneServer() throws IOException {
        TestStorage storage = TestStorage.Kind.SQLITE.create(scratch);
        List<String> flags =
                Stream.concat(flags().stream(), Stream.of("--no-rate-limits")).toList();
        run(new ServerProcesses(storage, 1, number -> new ServerProcess(storage, ServerProcess.QUICK_START, flags)), 1);
    }

    @Test
    void noResultIsLostOnACluster() throws IOException {
        List<Integer> addresses = Stream.generate(FreePorts::free).limit(3).toList();
        List<String> flags = flags();
        run(ServerProcesses.cluster(scratch, 3, addresses, node -> ServerProcess.QUICK_START, node -> flags), 3);
    }

    private void run(ServerProcesses servers, int nodes) throws IOException {
        try (ContinuousGames games = new ContinuousGames(servers, PAIRS)) {
            startReceiver();
            games.slowTo(Duration.ofMillis(50));
            Instant back = Instant.MAX;
            for (int kill = 0; kill < KILLS; kill++) {
                int goal = games.counts().endings().get() + GAMES / KILLS;
                games.await("more endings", () -> games.counts().endings().get() >= goal);
                readFeed(servers);
                if (kill == 1) {
                    stopReceiver();
                    back = Instant.now().plus(OUTAGE);
                } else if (!receiver.isAlive() && Instant.now().isAfter(back)) {
                    startReceiver();
                }
                servers.takeOutOfService(kill % nodes).close();
                servers.start(kill % nodes);
            }
            int finished = games.finishAndAudit();
            if (!receiver.isAlive()) {
                Instant due = back;
                await().atMost(OUTAGE.multipliedBy(2)).until(() -> Instant.now().isAfter(due));
                startReceiver();
            }
            Instant began = Instant.now();
            await().atMost(Duration.ofMinutes(3))
                    .until(() -> servers.anyInService().get("/metrics").body().contains("parlour_webhook_backlog 0.0"));
            Duration drained = Duration.between(began, Instant.now());
            assertThat(finished).isGreaterThanOrEqualTo(GAMES);
            int posts = audit(servers);
            System.out.printf(
                    "%d nodes, %d kills: %d games, %d posts; the last backlog took %d ms%n",
                    nodes, KILLS, finished, posts, drained.toMillis());
        }
    }

    /** Checks the feed and the receiver's log against the store, and gives the count of posts. */
    private int audit(ServerProcesses servers) throws IOException {
        readFeed(servers);
        try (Handle sql = servers.storage().open()) {
            assertThat(feed.stream().map(result -> result.get("room").stringValue()))
                    .containsExactlyInAnyOrderElementsOf(sql.select("SELECT code FROM game")
                            .mapTo(String.class)
                            .list());
        }
        List<String> posts = Files.readAllLines(scratch.resolve("received"));
        assertThat(posts).noneMatch(line -> line.startsWith("REJECTED"));
        assertThat(posts.stream().map(line -> line.split(" ")[0]).distinct()).hasSameSizeAs(feed);
        assertThat(posts.stream().distinct().map(line -> ServerProcess.JSON.readTree(line.split(" ", 2)[1])))
                .containsExactlyInAnyOrderElementsOf(feed);
        return posts.size();
    }

    private void readFeed(ServerProcesses servers) throws IOException {
        JsonNode page;
        do {
            page = ServerProcess.JSON.readTree(
                    servers.anyInService().admin("GET", "results?after=" + cursor, scratch.resolve("token")));
            page.get("results").forEach(feed::add);
            cursor = page.get("next").stringValue();
        } while (!page.get("results").isEmpty());
    }

    private List<String> flags() throws IOException {
        return List.of(
                "--webhook=http://127.0.0.1:" + port + "/results",
                "--webhook-secret-file=" + Files.writeString(scratch.resolve("secret"), SECRET),
                "--admin-token-file=" + Files.writeString(scratch.resolve("token"), "0123456789abcdef".repeat(3)));
    }

    private void startReceiver() throws IOException {
        String node = Prerequisites.program("node").toString();
        receiver = new ProcessBuilder(node, "src/test/js/webhook-receiver.js", String.valueOf(port), SECRET)
                .redirectOutput(Redirect.appendTo(scratch.resolve("received").toFile()))
                .redirectErrorStream(true)
                .start();
    }
}
