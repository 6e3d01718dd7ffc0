package dev.parlour.server.cluster;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.server.testing.CountingGame;
import dev.parlour.server.transport.PemFiles;
import dev.parlour.server.wire.InProcessCluster;
import dev.parlour.server.wire.ScanningBattleshipBot;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.TwoPlayerRoom;
import dev.parlour.server.wire.WireClient;
import dev.parlour.testing.Prerequisites;
import io.netty.handler.ssl.JdkSslContext;
import io.netty.handler.ssl.SslContext;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** What a cluster does while no node fails. */
@Tag("slow")
class HealthyClusterIT {
    private static final int GAMES = 12;
    private static final String CHESS_MOVE = "{'kind':'move','text':'%s'}";

    @AutoClose
    private InProcessCluster cluster;

    @TempDir
    private Path folder;

    @BeforeEach
    void start() {
        cluster = new InProcessCluster();
    }

    @Test
    void aNodeThatStopsHandsOverItsRoomsBotsAndQueue() {
        Server leaver = cluster.join();
        TestServer clients = new TestServer(cluster.join());
        WireClient queuer = clients.guest("Cleo");
        queuer.expect("queued", "{'type':'queue',%s}", TestServer.MINI);
        List<TwoPlayerRoom> games =
                Stream.generate(clients::firing).limit(GAMES).toList();
        List<WireClient> soloPlayers =
                Stream.generate(() -> clients.guest("Anne")).limit(GAMES).toList();
        soloPlayers.forEach(player -> player.expect("room", "{'type':'create',%s,'bot':'easy'}", TestServer.MINI));
        assertHas(queuer.last("notice"), "{'code':'bots_offered'}");
        assertThat(leaver.rooms()).isPositive();

        leaver.close();

        games.forEach(game -> assertHas(game.playOut(0), "{'winner':0}"));
        soloPlayers.forEach(player -> assertHas(
                ScanningBattleshipBot.finish(TestServer.code(player.last("room")), List.of(player))
                        .path("result"),
                "{'reason':'fleet_sunk'}"));
        clients.guest("Dan").expect("queued", "{'type':'queue',%s}", TestServer.MINI);
        queuer.awaitLast("room", WireClient.where("/status", "playing"));
    }

    @Test
    void aTakebackHoldsAfterAHandoverAndTheMoveBeforeItCanStillBeTakenBack() {
        Server leaver = cluster.join();
        TestServer clients = new TestServer(cluster.join());
        List<TwoPlayerRoom> games = Stream.generate(() -> clients.start("'game':'chess'"))
                .limit(GAMES)
                .toList();
        for (TwoPlayerRoom game : games) {
            List.of("e4", "e5", "Qh5").forEach(text -> game.move(game.toMove(), CHESS_MOVE.formatted(text)));
            game.request(0, "takeback");
            assertHas(game.request(1, "takeback").path("view"), "{'history':['e4','e5']}");
        }
        assertThat(leaver.rooms()).isPositive();

        leaver.close();

        for (TwoPlayerRoom game : games) {
            game.request(1, "takeback");
            JsonNode back = game.request(0, "takeback");
            assertHas(back.path("view"), "{'history':['e4']}");
            game.seat(1).update(game.code(), back.path("seq").intValue());
            game.move(1, CHESS_MOVE.formatted("c5"));
            game.request(0, "resign");
            assertThat(clients.verifiedReplay(game.code(), Catalog.installed()).moves())
                    .map(turn -> turn.move().json().path("text").stringValue())
                    .containsExactly("e4", "c5");
        }
    }

    @Test
    void theLargestWorldCrossesNodesAndRunsOnAfterAHandover() {
        Server leaver = cluster.join();
        TestServer clients = new TestServer(cluster.join());
        WireClient anne = clients.guest("Anne");
        String room;
        do {
            room = TestServer.code(
                    anne.expect("room", "{'type':'create','game':'life','options':{'width':1024,'height':1024}}"));
        } while (leaver.rooms() == 0);
        String move = "{'type':'move','room':'%s','move':%s}";

        JsonNode loaded = anne.expect(
                "update", move, room, "{'kind':'load','pattern':'" + ("O.".repeat(512) + "\\n").repeat(1024) + "'}");
        assertHas(loaded.path("view"), "{'population':524288}");
        anne.expect("update", move, room, "{'kind':'run','perSecond':2}");
        leaver.close();

        long generation = anne.settle().last("update").at("/view/generation").asLong();
        anne.awaitLast("update", update -> update.at("/view/generation").asLong() > generation + 1);
        assertThat(anne.received("update").stream()
                        .map(update -> update.path("seq").asLong())
                        .dropWhile(seq -> seq <= 1))
                .isSorted();
    }

    @Test
    void aBanAndTheListOfPlayersReachEveryNode() throws Exception {
        Path token = folder.resolve("token");
        TestServer first = new TestServer(cluster.join("--admin-token-file=" + token));
        TestServer far = new TestServer(cluster.join());
        WireClient ben = far.guest("Ben");
        String id = ben.last("welcome").at("/player/id").asString();

        assertThat(first.admin("GET", "players", token)).asString().contains(id);
        first.admin("POST", "ban?target=" + id, token);

        assertHas(ben.last("error"), "{'code':'banned'}");
        assertHas(
                far.connect()
                        .ask(
                                "{'type':'hello','protocol':1,'token':%s}",
                                ben.last("welcome").path("token")),
                "{'code':'banned'}");
    }

    @Test
    void aNodeThatLacksAGameInPlayStaysOutUntilThatIsOver() {
        TwoPlayerRoom game = new TestServer(cluster.join()).placing();
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.list = new CopyOnWriteArrayList<>();
        log.start();
        ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger(MembershipManager.class)).addAppender(log);

        Server lacking = cluster.start(new Catalog(List.of(new CountingGame())));

        await().atMost(Duration.ofMinutes(1))
                .until(() -> log.list.toString().contains("version 1 of battleship, which it lacks"));
        assertTurnsPlayersAway(lacking, "version 1 of battleship, which it lacks");
        game.request(0, "resign");
        await().atMost(Duration.ofMinutes(1)).until(() -> InProcessCluster.isReady(lacking));
    }

    @Test
    void aNodeThatNoSeedAnswersTurnsPlayersAwayAndSaysWhy() {
        assertTurnsPlayersAway(cluster.startWithoutASeed(), "has not joined its cluster: no seed");
    }

    private static void assertTurnsPlayersAway(Server node, String cause) {
        HttpResponse<String> readiness = new TestServer(node).get("/readyz");
        assertThat(readiness.statusCode()).isEqualTo(503);
        assertThat(readiness.body()).contains(cause);
        assertThatThrownBy(() -> new WireClient(node.port()))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refused ->
                                assertThat(refused.getResponse().statusCode()).isEqualTo(503));
    }

    @Test
    void withMutualTlsNodesPlayTogetherAndAStrangerIsNotLetIn() throws Exception {
        String[] member = certified("member", "member");
        TestServer clients = new TestServer(cluster.join(member), cluster.join(member));

        assertHas(clients.firing().playOut(1), "{'winner':1}");

        certified("stranger", "member");
        assertThat(isLetIn("member")).isTrue();
        assertThat(isLetIn("stranger")).isFalse();
    }

    /** In TLS 1.3 a client hears of its refusal only when it reads. A node that takes it waits, and says nothing. */
    private boolean isLetIn(String name) throws Exception {
        SslContext client = new PemFiles(folder.resolve(name + ".pem"), folder.resolve(name + ".key"), "--")
                .loadMutual(folder.resolve("member.pem"))
                .get(1);
        try (Socket socket =
                ((JdkSslContext) client).context().getSocketFactory().createSocket("127.0.0.1", cluster.seed())) {
            socket.setSoTimeout(3_000);
            return socket.getInputStream().read() >= 0;
        } catch (SocketTimeoutException waiting) {
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    private String[] certified(String name, String authority) throws Exception {
        String request =
                "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=%1$s -keyout %1$s.key -out %1$s.pem";
        List<String> command =
                new ArrayList<>(List.of(Prerequisites.program("openssl").toString()));
        command.addAll(List.of(request.formatted(name).split(" ", -1)));
        assertThat(new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
        return new String[] {
            "--cluster-cert=" + folder.resolve(name + ".pem"),
            "--cluster-key=" + folder.resolve(name + ".key"),
            "--cluster-ca=" + folder.resolve(authority + ".pem")
        };
    }
}
