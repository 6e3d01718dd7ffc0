package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.wire.WireClient;
import dev.parlour.testing.FreePorts;
import dev.parlour.testing.TcpProxy;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Three packaged servers on one PostgreSQL are killed, paused and cut off while 200 rated games are in play, each
 * between two nodes. How long play was held up is printed, and not judged: it depends on the machine.
 */
class ClusterIT {
    private static final int NODES = 3;
    private static final int GAMES = 200;
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final List<Integer> addresses =
            Stream.generate(FreePorts::free).limit(NODES + 1).toList();

    private final List<TcpProxy> proxies = new ArrayList<>();

    @TempDir
    private Path scratch;

    private ServerProcesses servers;
    private ContinuousGames games;

    /** The first node is the oldest, so it runs the queue and places the shards. */
    private void start(ServerProcesses cluster) {
        servers = cluster;
        games = new ContinuousGames(servers, GAMES);
        games.awaitSteadyState();
        games.slowTo(PAUSE);
        games.awaitAMoveInEveryGame();
        games.longestWait();
        report("no fault");
    }

    private void start() {
        start(ServerProcesses.cluster(scratch, NODES, addresses));
    }

    @AfterEach
    void stop() throws IOException {
        if (games != null) {
            games.close();
        }
        for (TcpProxy proxy : proxies) {
            proxy.close();
        }
    }

    @Test
    @Tag("slow")
    void nothingIsLostToAKillOfTheOldestNodeOrToARollingRestart() {
        start();

        kill(0);
        for (int node = 0; node < NODES; node++) {
            assertThat(servers.takeOutOfService(node).terminate()).isZero();
            servers.start(node);
            report("a restart of node " + node);
        }

        audit();
        assertThat(games.counts().gaveUp()).as("connections that went silent").hasValue(0);
    }

    @Test
    @Tag("slow")
    void nothingIsLostToANewNodeOrToKillsOfTheYoungerOnes() {
        start();

        servers.start(NODES);
        games.await("rooms on the new node", () -> !heldBy(NODES).isEmpty());
        report("a node added");
        kill(1);
        kill(2);

        audit();
    }

    @Test
    @Tag("slow")
    void aNodeSurvivesAShortPauseAndCommitsNothingAfterALongOne() {
        start();

        servers.pause(1, Duration.ofSeconds(5));
        report("a pause of 5 s");
        assertThat(servers.server(1).isReady()).isTrue();

        ServerProcess paused = servers.takeOutOfService(0);
        servers.pause(0, Duration.ofSeconds(60));
        assertThat(paused.status()).isEqualTo(1);
        report("a pause of 60 s");
        servers.start(0);

        audit();
    }

    @Test
    @Tag("slow")
    void aNodeThatIsCutOffFromTheOthersButNotTheDatabaseExits() throws IOException {
        List<Integer> bindPorts = Stream.generate(FreePorts::free).limit(NODES).toList();
        for (int node = 0; node < NODES; node++) {
            proxies.add(new TcpProxy(addresses.get(node), bindPorts.get(node)));
        }
        // Each node calls the others from its own loopback address, by which the proxies recognise it.
        String callFrom = "-Dpekko.remote.artery.advanced.tcp.outbound-client-hostname=127.0.0.";
        start(ServerProcesses.cluster(
                scratch,
                NODES,
                addresses,
                node -> ServerProcess.quickStart(callFrom + (10 + node)),
                node -> List.of("--cluster-bind=127.0.0.1:" + bindPorts.get(node))));
        proxies.get(0).block(caller -> true);
        proxies.stream()
                .skip(1)
                .forEach(proxy -> proxy.block(caller -> caller.getHostAddress().equals("127.0.0.10")));
        assertThat(servers.takeOutOfService(0).status()).isEqualTo(1);
        report("a node cut off");
        audit();
    }

    /** Two more players sit idle on another node, in a timed game that the killed node holds. */
    private void kill(int node) {
        ServerProcess elsewhere = servers.server((node + 1) % NODES);
        try (WireClient anne = elsewhere.guest("Anne");
                WireClient ben = elsewhere.guest("Ben")) {
            String room = Stream.generate(() -> anne.create("'game':'chess','clock':{'initial':600}"))
                    .filter(code -> heldBy(node).contains(code) || !leave(anne, code))
                    .findFirst()
                    .orElseThrow();
            ben.join(room);
            anne.move(room, "{'kind':'move','text':'e4'}");
            ben.move(room, "{'kind':'move','text':'e5'}");
            JsonNode before = ben.last("update");
            int updates = ben.received("update").size();

            servers.takeOutOfService(node).close();

            games.await(
                    "an update that nobody asked for",
                    () -> ben.received("update").size() > updates);
            System.out.printf(
                    "The kill cost a clock %d ms%n",
                    before.at("/clocks/0").asLong()
                            - ben.last("update").at("/clocks/0").asLong());
            anne.move(room, "{'kind':'move','text':'Nf3'}");
            ben.expect("update", "{'type':'resign','room':'%s'}", room);
        }
        report("a kill of node " + node);
        servers.start(node);
        report("its return");
    }

    private static boolean leave(WireClient host, String room) {
        return WireClient.type("ok").test(host.request("leave", room));
    }

    private List<String> heldBy(int node) {
        return servers.roomsHeldAt(addresses.get(node));
    }

    private void report(String fault) {
        games.awaitAMoveInEveryGame();
        games.awaitAMoveInEveryGame();
        System.out.printf(
                "After %s, the longest wait for a move was %d ms%n",
                fault, games.longestWait().toMillis());
    }

    private void audit() {
        System.out.printf("%d games match their replays; %s%n", games.finishAndAudit(), games.counts());
    }
}
