package dev.parlour.server.web;

import static dev.parlour.server.wire.WireClient.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.web.DescribedApi.Endpoint;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.TwoPlayerRoom;
import dev.parlour.server.wire.WireClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Holds {@code /api/openapi.json} to a running server. */
class OpenApiTest {
    private static final String TOKEN = "t".repeat(32);
    private static final String NO_ROOM = "22222222";

    private static TestServer server;
    private static DescribedApi api;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Path token = Files.writeString(folder.resolve("token"), TOKEN);
        server = new TestServer(new ManualTime(), "--data=" + folder, "--admin-token-file=" + token);
        api = new DescribedApi(server.json("/api/openapi.json"), server.port(), TOKEN);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void everyOperationAnswersAsDescribed() {
        readTheServer();
        readAFinishedGame(playARatedMatch());
        readWhoWaits();
        readATournament();
        moderate();
        backUp();
        assertThat(api.endpoints()).map(Endpoint::id).containsExactlyInAnyOrderElementsOf(api.called());
    }

    @Test
    void everyRouteThatTheServerDispatchesIsDescribed() {
        var routes = Stream.<Route>concat(Stream.of(PublicRoute.values()), Stream.of(AdminRoute.values()));
        assertThat(api.endpoints())
                .map(Endpoint::id)
                .containsExactlyInAnyOrderElementsOf(routes.map(Route::id).toList());
        for (String path :
                List.of("/api", "/api/nothing", "/api/games/chess/x", "/api/admin/nothing", "/api/admin/rooms/x")) {
            assertThat(api.send("GET", path, "", true).statusCode()).as(path).isEqualTo(404);
        }
    }

    @Test
    void aMethodThatIsNotDescribedIsRefusedWithThoseThatAre() {
        for (Endpoint endpoint : api.endpoints()) {
            List<String> methods = api.endpoints().stream()
                    .filter(other -> other.path().equals(endpoint.path()))
                    .flatMap(other ->
                            other.method().equals("GET") ? Stream.of("GET", "HEAD") : Stream.of(other.method()))
                    .toList();
            for (String method : List.of("GET", "HEAD", "POST", "DELETE", "OPTIONS")) {
                if (!methods.contains(method)) {
                    var response = api.send(method, anyPath(endpoint), "", true);
                    assertThat(response.statusCode())
                            .as("%s %s", method, endpoint.path())
                            .isEqualTo(405);
                    assertThat(response.headers()
                                    .firstValue("allow")
                                    .orElseThrow()
                                    .split(", "))
                            .containsExactlyInAnyOrderElementsOf(methods);
                }
            }
        }
    }

    @Test
    void theAdminOperationsAndNoOthersNeedTheToken() {
        for (Endpoint endpoint : api.endpoints()) {
            assertThat(endpoint.needsToken()).isEqualTo(endpoint.path().startsWith("/api/admin/"));
            if (endpoint.needsToken()) {
                api.checked(endpoint, 401, api.send(endpoint.method(), endpoint.path(), "", false));
            }
        }
    }

    @Test
    void aNumberOutsideItsDescribedRangeIsRefused() {
        for (Endpoint endpoint : api.endpoints()) {
            for (JsonNode parameter : endpoint.operation().path("parameters")) {
                JsonNode range = parameter.path("schema");
                if (range.has("maximum")) {
                    String target =
                            anyPath(endpoint) + "?" + parameter.path("name").stringValue() + "=";
                    for (long outside : List.of(
                            range.path("minimum").longValue() - 1,
                            range.path("maximum").longValue() + 1)) {
                        api.checked(endpoint, 400, api.send("GET", target + outside, "", true));
                    }
                }
            }
        }
    }

    private static void readTheServer() {
        Stream.of("listGames", "getSchema", "getOpenApi", "checkHealth", "checkReadiness", "getMetrics")
                .forEach(id -> api.call(id, 200));
        api.call("openWebSocket", 426);
        api.call("describeGame", 200, "game", "spades");
        assertThat(api.call("describeGame", 200, "game", "battleship", "options", "board=mini")
                        .at("/options/board"))
                .isEqualTo(json("'mini'"));
        api.call("describeGame", 400, "game", "battleship", "options", "board=vast");
        api.call("describeGame", 404, "game", "croquet");
    }

    private static String playARatedMatch() {
        WireClient anne = registered("Anne");
        WireClient ben = registered("Ben");
        String match =
                "{'game':'chess','clock':{'initial':%d},'rated':true,'key':'k','players':[{'name':'Anne'},{'name':'%s'}]}";
        String code = api.call(
                        "createMatch", 200, "body", json(match, 600, "Ben").toString())
                .path("room")
                .stringValue();
        api.call("createMatch", 409, "body", json(match, 300, "Ben").toString());
        api.call("createMatch", 400, "body", "{\"game\":\"chess\",\"players\":[{\"name\":\"Anne\"}]}");
        api.call(
                "createMatch",
                404,
                "body",
                "{\"game\":\"croquet\",\"players\":[{\"name\":\"Anne\"},{\"name\":\"Ben\"}]}");
        api.call("getReplay", 404, "code", code);
        anne.join(code);
        ben.join(code);
        TwoPlayerRoom game = TwoPlayerRoom.of(code, anne, ben);
        for (String move : List.of("f2f3", "e7e5", "g2g4", "d8h4")) {
            game.move(game.toMove(), "{'kind':'move','text':'%s'}".formatted(move));
        }
        return code;
    }

    private static void readAFinishedGame(String code) {
        api.call("getRoom", 200, "code", code);
        api.call("getRoom", 404, "code", NO_ROOM);
        api.call("getReplay", 200, "code", code);
        api.call("exportReplay", 200, "code", code, "format", "pgn");
        api.call("exportReplay", 404, "code", code, "format", "sgf");
        assertThat(api.call("getFrames", 200, "code", code, "from", "1").path("frames"))
                .hasSize(4);
        assertThat(api.call("getLeaderboard", 200, "game", "chess", "size", "1", "page", "2")
                        .path("ratings"))
                .hasSize(1);
        assertThat(api.call("getPlayer", 200, "name", "Anne").path("games")).hasSize(1);
        api.call("getPlayer", 404, "name", "Nobody");

        JsonNode feed = api.call("listResults", 200, "size", "5");
        assertThat(feed.path("results")).hasSize(1);
        assertThat(api.call("listResults", 200, "after", feed.path("next").stringValue())
                        .path("results"))
                .isEmpty();
        api.call("listResults", 400, "after", "no cursor");
    }

    private static void readWhoWaits() {
        server.guest("Cleo").expect("queued", "{'type':'queue','game':'chess','clock':{'perMove':60}}");
        assertThat(api.call("getQueue", 200).path("waiting")).hasSize(1);
        String code = server.guest("Dan").create("'game':'spades','listed':true");
        assertThat(api.call("listRooms", 200, "game", "spades").path("rooms")).hasSize(1);
        assertThat(api.call("listAllRooms", 200).path("rooms")).hasSize(1);
        api.call("endRoom", 200, "target", code);
        api.call("endRoom", 400, "target", NO_ROOM);
        api.call("listDamaged", 200);
        api.call("restoreRoom", 400, "target", code);
    }

    private static void readATournament() {
        WireClient eve = registered("Eve");
        String code = eve.expect(
                        "standings", "{'type':'createTournament','game':'chess','format':'swiss','listed':true}")
                .at("/tournament/code")
                .stringValue();
        for (WireClient entrant : List.of(eve, server.guest("Finn"), server.guest("Gus"))) {
            entrant.expect("standings", "{'type':'enter','tournament':'%s'}", code);
        }
        eve.expect("standings", "{'type':'startTournament','tournament':'%s'}", code);

        assertThat(api.call("getTournament", 200, "code", code).path("standings"))
                .hasSize(3);
        api.call("getTournament", 404, "code", NO_ROOM);
        assertThat(api.call("listTournaments", 200, "status", "playing").path("tournaments"))
                .hasSize(1);
        assertThat(api.call("listTournaments", 200, "status", "open").path("tournaments"))
                .isEmpty();
        api.call("listTournaments", 400, "status", "soon");
        Stream.of("csv", "PGN").forEach(format -> api.call("exportTournament", 200, "code", code, "format", format));
        api.call("exportTournament", 404, "code", code, "format", "sgf");
    }

    private static void moderate() {
        assertThat(api.call("listConnected", 200).path("players")).isNotEmpty();
        api.call("banPlayer", 200, "target", "Ben");
        api.call("banPlayer", 400, "target", "Nobody");
        assertThat(api.call("listBanned", 200).path("players")).hasSize(1);
        Stream.of("unbanPlayer", "resetPassword", "deletePlayer").forEach(id -> api.call(id, 200, "target", "Ben"));
    }

    private static void backUp() {
        String id = api.call("beginBackup", 200).path("id").stringValue();
        await().atMost(Duration.ofMinutes(2))
                .until(() -> api.call("getBackup", 200, "target", id).has("size"));
        api.call("getBackupPart", 200, "target", id, "from", "0");
        api.call("getBackup", 400, "target", "gone");
    }

    private static WireClient registered(String name) {
        WireClient client = server.guest(name);
        client.expect("welcome", "{'type':'register','name':'%s','password':'correct horse'}", name);
        return client;
    }

    private static String anyPath(Endpoint endpoint) {
        return endpoint.path().replace("{game}", "chess").replaceAll("\\{\\w+}", NO_ROOM);
    }
}
