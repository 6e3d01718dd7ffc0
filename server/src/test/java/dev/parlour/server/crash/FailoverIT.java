package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.wire.WireClient;
import dev.parlour.testing.FreePorts;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the other nodes do while one is missing. The cluster is quiet, so no node knows where the others' rooms are. */
class FailoverIT {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    /** Pekko waits this long before it removes a silent node, beyond the 3 s or more that it takes to notice. */
    private static final Duration STABLE_AFTER = Duration.ofSeconds(5);

    private final List<Integer> addresses =
            Stream.generate(FreePorts::free).limit(5).toList();

    @TempDir
    private Path scratch;

    @AutoClose
    private ServerProcesses servers;

    @Test
    @Tag("system")
    void playersOfTheOldestNodeReturnAtOnceWhenItDiesAndTheWaitIsChargedToNobody() {
        servers = ServerProcesses.cluster(
                scratch, 3, addresses, node -> ServerProcess.QUICK_START, node -> List.of("--bot-delay=0"));
        SpadesWithAStandIn spades = new SpadesWithAStandIn(
                servers.server(0), room -> servers.roomsHeldAt(addresses.get(0)).contains(room));
        WireClient anne = servers.server(0).guest("Anne");
        WireClient ben = servers.server(0).guest("Ben");
        String surviving = timedGameOn(1, anne, ben);
        String orphaned = timedGameOn(0, anne, ben);
        SnakesThroughFaults snakes = new SnakesThroughFaults(
                servers.server(0), room -> servers.roomsHeldAt(addresses.get(0)).contains(room));
        Random random = new Random(0);
        snakes.play(random);
        long began = System.nanoTime();
        long before = firstClock(anne, surviving);

        servers.takeOutOfService(0).close();

        WireClient impatient = servers.server(1).sameAs(anne);
        impatient.post("{'type':'join','room':'%s'}", orphaned);
        impatient.hangUp();
        WireClient back = servers.server(2).sameAs(anne);
        firstClock(back, surviving);
        assertThat(servers.server(2).hasLogged("is out of the cluster"))
                .as("the player had to wait for the dead node's removal")
                .isFalse();

        await().atMost(TIMEOUT).until(() -> WireClient.type("room").test(back.request("join", orphaned)));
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
        snakes.comeBackOn(servers.server(2));
        spades.finishOn(servers.server(1));
        snakes.play(random);
        snakes.finishOn(servers.server(1));
    }

    /** One node dies, and a second pauses and resumes. So 11 s pass before reachability has been stable for 5 s. */
    @Test
    @Tag("slow")
    void healthyNodesOutliveALongSpellOfChangingReachability() {
        servers = ServerProcesses.cluster(scratch, 5, addresses);

        ServerProcess oldest = servers.server(0);
        servers.takeOutOfService(4).close();
        CompletableFuture.runAsync(
                        () -> servers.pause(3, Duration.ofSeconds(8)),
                        CompletableFuture.delayedExecutor(2_500, TimeUnit.MILLISECONDS))
                .join();

        await().atMost(TIMEOUT)
                .until(() -> oldest.hasLogged("is out of the cluster") || oldest.hasLogged("lost touch"));
        assertThat(oldest.hasLogged("lost touch"))
                .as("a healthy node was stopped")
                .isFalse();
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
                        () -> first.create("'game':'chess','clock':{'initial':600}"),
                        code -> servers.roomsHeldAt(addresses.get(node)).contains(code));
        second.join(room);
        String move = "{'type':'move','room':'%s','move':{'kind':'move','text':'%s'}}";
        first.expect("update", move, room, "e4");
        second.expect("update", move, room, "e5");
        return room;
    }

    /** Joins a room again, and gives the time left to the seat that moves first. */
    private static long firstClock(WireClient player, String room) {
        player.join(room);
        return player.settle().update(room, 0).at("/clocks/0").asLong();
    }
}
