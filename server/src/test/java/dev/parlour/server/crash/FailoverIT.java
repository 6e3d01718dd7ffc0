package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.process.TestStorage;
import dev.parlour.server.testing.FreePorts;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What the other nodes do while one is missing. The cluster is quiet, so no node knows where the others' rooms are. */
class FailoverIT {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    /** Pekko waits this long before it removes a silent node, beyond the 3 s or more that it takes to notice. */
    private static final Duration STABLE_AFTER = Duration.ofSeconds(5);

    private final List<Integer> addresses =
            Stream.generate(FreePorts::free).limit(5).toList();
    private final List<WireClient> clients = new ArrayList<>();

    @TempDir
    private Path scratch;

    private ServerProcesses servers;

    private void start(int nodes) {
        servers = ServerProcesses.cluster(
                TestStorage.Kind.POSTGRES.create(scratch), nodes, addresses, node -> List.of(), node -> List.of());
    }

    @AfterEach
    void stop() {
        clients.forEach(WireClient::close);
        if (servers != null) {
            servers.close();
        }
    }

    @Test
    @Tag("system")
    void playersOfTheOldestNodeReturnAtOnceWhenItDiesAndTheWaitIsChargedToNobody() {
        start(3);
        WireClient anne = connect(0, "null");
        WireClient ben = connect(0, "null");
        String surviving = timedGameOn(1, anne, ben);
        String orphaned = timedGameOn(0, anne, ben);
        long began = System.nanoTime();
        long before = firstClock(anne, surviving);

        servers.takeOutOfService(0).close();

        WireClient impatient = connect(1, anne.last("welcome").path("token").toString());
        impatient.post("{'type':'join','room':'%s'}", orphaned);
        impatient.hangUp();
        WireClient back = connect(2, anne.last("welcome").path("token").toString());
        firstClock(back, surviving);
        assertThat(hasLogged(2, "is out of the cluster"))
                .as("the player had to wait for the dead node's removal")
                .isFalse();

        await().atMost(TIMEOUT)
                .until(() -> WireClient.type("room").test(back.ask("{'type':'join','room':'%s'}", orphaned)));
        long after = firstClock(back, surviving);
        Duration passed = Duration.ofNanos(System.nanoTime() - began);
        System.out.printf("Of %d ms, a clock on a surviving node was charged %d%n", passed.toMillis(), before - after);
        assertThat(passed.minusMillis(before - after))
                .as("the time that was charged to nobody")
                .isGreaterThan(STABLE_AFTER);
        await("the clock's running again").atMost(TIMEOUT).until(() -> firstClock(back, surviving) < after - 1_000);
        assertThat(back.received("notice"))
                .as("the seat was taken by the join of a connection that had closed")
                .isEmpty();
    }

    /** One node dies, and a second falls silent and comes back. No state lasts 5 s until 11 s after the first alarm. */
    @Test
    @Tag("slow")
    void healthyNodesOutliveALongSpellOfChangingReachability() {
        start(5);

        servers.takeOutOfService(4).close();
        CompletableFuture.runAsync(
                        () -> servers.pause(3, Duration.ofSeconds(8)),
                        CompletableFuture.delayedExecutor(2_500, TimeUnit.MILLISECONDS))
                .join();

        await().atMost(TIMEOUT).until(() -> hasLogged(0, "is out of the cluster") || hasLogged(0, "lost touch"));
        assertThat(hasLogged(0, "lost touch")).as("a healthy node was stopped").isFalse();
        IntStream.range(0, 3)
                .forEach(node -> assertThat(servers.server(node).isReady())
                        .as("node %d is ready", node)
                        .isTrue());
    }

    /** Opens games of chess until one is placed on a node, and starts that one. */
    private String timedGameOn(int node, WireClient first, WireClient second) {
        String room = await().atMost(TIMEOUT)
                .pollInSameThread()
                .until(
                        () -> TestServer.code(
                                first.expect("room", "{'type':'create','game':'chess','clock':{'initial':600}}")),
                        code -> servers.roomsHeldAt(addresses.get(node)).contains(code));
        second.expect("room", "{'type':'join','room':'%s'}", room);
        return room;
    }

    /** Joins a room again, and gives the time left to the seat that moves first. */
    private static long firstClock(WireClient player, String room) {
        player.expect("room", "{'type':'join','room':'%s'}", room);
        JsonNode update = player.settle().await(WireClient.type("update").and(WireClient.where("/room", room)));
        return update.at("/clocks/0").asLong();
    }

    private WireClient connect(int node, String token) {
        WireClient client = new WireClient(servers.server(node).port());
        clients.add(client);
        client.expect("welcome", "{'type':'hello','protocol':1,'token':%s}", token);
        return client;
    }

    private boolean hasLogged(int node, String text) {
        return servers.server(node).output().stream().anyMatch(line -> line.contains(text));
    }
}
