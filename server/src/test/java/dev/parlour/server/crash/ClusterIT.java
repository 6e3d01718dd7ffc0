package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.testing.FreePorts;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Three packaged servers on one PostgreSQL are struck while 200 rated games are in play, each between two nodes. How
 * long play was held up is printed, and not judged: it depends on the machine.
 */
class ClusterIT {
    private static final int NODES = 3;
    private static final int GAMES = 200;
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final List<Integer> addresses =
            Stream.generate(FreePorts::free).limit(NODES + 1).toList();

    @TempDir
    private Path scratch;

    private ServerProcesses servers;
    private ContinuousGames games;

    /** Starts the first node first, so that it is the oldest, which has the queue and places the shards. */
    private void start(IntFunction<List<String>> jvmOptions, IntFunction<List<String>> moreFlags) {
        servers = ServerProcesses.cluster(
                TestStorage.Kind.POSTGRES.create(scratch), NODES, addresses, jvmOptions, moreFlags);
        games = new ContinuousGames(servers, GAMES, new Random(1));
        games.awaitSteadyState();
        games.slowTo(PAUSE);
        games.awaitAMoveInEveryGame();
        games.longestWait();
        report("no blow");
    }

    private void start() {
        start(node -> List.of(), node -> List.of());
    }

    @AfterEach
    void stop() {
        if (games != null) {
            games.close();
        }
    }

    @Test
    @Tag("system")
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
        try (NodeProxy proxy = new NodeProxy()) {
            for (int node = 0; node < NODES; node++) {
                proxy.forward(node, addresses.get(node), bindPorts.get(node));
            }
            start(
                    node -> List.of(
                            "-Dpekko.remote.artery.advanced.tcp.outbound-client-hostname=" + NodeProxy.callerId(node)),
                    node -> List.of("--cluster-bind=127.0.0.1:" + bindPorts.get(node)));

            proxy.cut(0);
            assertThat(servers.takeOutOfService(0).status()).isEqualTo(1);
            report("a node cut off");

            audit();
        }
    }

    /** Besides the crowd, two players sit still on another node, at a timed game that the doomed node holds. */
    private void kill(int node) {
        int elsewhere = servers.server((node + 1) % NODES).port();
        try (WireClient anne = guest(elsewhere);
                WireClient ben = guest(elsewhere)) {
            String room = Stream.generate(() -> TestServer.code(
                            anne.expect("room", "{'type':'create','game':'chess','clock':{'initial':600}}")))
                    .filter(code -> heldBy(node).contains(code) || !leave(anne, code))
                    .findFirst()
                    .orElseThrow();
            ben.expect("room", "{'type':'join','room':'%s'}", room);
            JsonNode before = ben.last("update");

            servers.takeOutOfService(node).close();

            games.await(
                    "an update that nobody asked for",
                    () -> ben.received("update").size() > 1);
            System.out.printf(
                    "The kill cost a clock %d ms%n",
                    before.at("/clocks/0").asLong()
                            - ben.last("update").at("/clocks/0").asLong());
            anne.expect("update", "{'type':'move','room':'%s','move':{'kind':'move','text':'e4'}}", room);
            ben.expect("update", "{'type':'resign','room':'%s'}", room);
        }
        report("a kill of node " + node);
        servers.start(node);
        report("its return");
    }

    private static boolean leave(WireClient host, String room) {
        return host.ask("{'type':'leave','room':'%s'}", room)
                .path("type")
                .asString()
                .equals("ok");
    }

    private static WireClient guest(int port) {
        WireClient client = new WireClient(port);
        client.expect("welcome", "{'type':'hello','protocol':1}");
        return client;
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
