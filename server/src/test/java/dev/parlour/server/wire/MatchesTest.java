package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.type;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.match.Catalog;
import dev.parlour.server.testing.ManualTime;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The operator's matches. The cases share a server and its accounts, and each has connections of its own. */
class MatchesTest {
    private static final String PAIR = "'players':[{'name':'Anne'},{'name':'ben'}]";
    private static final String CHESS = "'game':'chess'," + PAIR;
    private static final ManualTime TIME = new ManualTime();

    @TempDir
    private static Path folder;

    private static TestServer server;
    private static MatchRequests backEnd;
    private static List<String> tokens;

    private WireClient anne;
    private WireClient ben;

    @BeforeAll
    static void start() {
        serve();
        tokens = Stream.of("Anne", "Ben")
                .map(name -> MatchRequests.account(server, name).token())
                .toList();
    }

    private static void serve() {
        server = new TestServer(TIME, "--data=" + folder, "--bot-delay=0", "--no-rate-limits");
        backEnd = new MatchRequests(server.port(), folder.resolve("admin-token"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @BeforeEach
    void connect() {
        anne = server.withToken(tokens.get(0));
        ben = server.withToken(tokens.get(1));
    }

    private void restart() {
        server.close();
        serve();
        connect();
    }

    private static JsonNode listing(String room) {
        return server.json("/api/rooms/" + room);
    }

    @Test
    void playersAreInvitedAndTheGameStartsWhenAllHaveJoined() {
        String room = backEnd.create("{%s,'clock':{'initial':300}}", CHESS);

        assertHas(anne.last("notice"), "{'code':'invited','room':'%s'}", room);
        assertHas(ben.last("notice"), "{'code':'invited','room':'%s'}", room);
        assertThat(server.sameAs(ben).last("welcome").at("/seats/" + room).intValue())
                .isOne();
        assertHas(ben.join(room), "{'status':'waiting','seat':1,'rated':false,'reserved':true,'creator':null}");
        assertHas(anne.join(room), "{'status':'playing','seat':0,'reserved':null}");
        assertHas(ben.last("update"), "{'toMove':[0]}");
        assertThat(server.get("/api/rooms").body()).doesNotContain(room);
    }

    @Test
    void nobodyCanChangeWhoSitsWhere() {
        String room = backEnd.create(
                "{'game':'spades','players':[{'name':'Anne'},{'bot':'easy'},{'name':'Ben'},{'bot':'easy'}]}");
        WireClient stranger = server.guest("Cleo");
        anne.join(room);

        assertError(stranger.request("join", room), "room_full");
        assertError(stranger.ask("{'type':'join','room':'%s','seat':2}", room), "seat_taken");
        assertError(stranger.request("leave", room), "not_in_room");
        assertError(anne.ask("{'type':'join','room':'%s','seat':2}", room), "seat_taken");
        assertHas(anne.request("start", room), "{'reason':'reserved'}");
        assertHas(anne.ask("{'type':'seatBot','room':'%s','seat':1}", room), "{'reason':'reserved'}");
        assertHas(ben.join(room), "{'status':'playing','seat':2}");
    }

    @Test
    void aLiveGameWaitsUntilItsPlayersAreThereTogether() {
        String room = backEnd.create("{%s}", CHESS);
        anne.join(room);
        restart();

        assertHas(ben.join(room), "{'status':'waiting'}");
        assertHas(anne.join(room), "{'status':'playing'}");
    }

    @Test
    void aCorrespondenceGameStartsOnceEachHasJoinedThoughNotTogether() {
        String room = backEnd.create("{%s,'clock':{'perMove':86400}}", CHESS);
        assertHas(anne.join(room), "{'status':'waiting'}");
        restart();

        assertHas(listing(room), "{'status':'waiting'}");
        assertHas(ben.join(room), "{'status':'playing'}");
    }

    @Test
    void botsWaitForTheOnlyPersonAlsoInRealTime() {
        String room = backEnd.create("{'game':'snakes','players':[{'bot':'easy'},{'name':'Anne'}]}");

        assertHas(server.guest("Cleo").request("watch", room), "{'status':'waiting'}");
        assertHas(anne.join(room), "{'status':'playing','seat':1}");
        anne.expect("ok", "{'type':'leave','room':'%s'}", room);
    }

    @Test
    void aPlayerWhoDeclinesCallsTheMatchOffAndItIsStored() {
        String room = backEnd.create("{%s,'rated':true}", CHESS);
        anne.join(room);

        ben.expect("ok", "{'type':'leave','room':'%s'}", room);

        assertHas(anne.awaitLast("room", where("/status", "over")), "{'reserved':true}");
        assertHas(listing(room).path("result"), "{'reason':'aborted'}");
        assertThat(listing(room).at("/players/1/name").asString()).isEqualTo("Ben");
        assertHas(ben.join(room), "{'status':'over','reserved':true}");
        server.verifiedReplay(room, Catalog.installed());
    }

    @Test
    void aMatchThatNobodyJoinsEndsAfterADayAndIsInTheFeed() throws IOException {
        String room = backEnd.create("{%s}", CHESS);

        TIME.advance(Duration.ofHours(25));

        await().until(() -> listing(room).has("result"));
        assertHas(listing(room).path("result"), "{'reason':'aborted'}");
        assertThat(server.admin("GET", "results?size=100", backEnd.tokenFile()))
                .asString()
                .contains(room);
    }

    @Test
    void aKeyGivesOneRoomAtOnceAfterARestartAndAfterTheEnd() {
        String request = "{" + CHESS + ",'key':'round 1'}";
        List<CompletableFuture<HttpResponse<String>>> atOnce =
                Stream.generate(() -> backEnd.post(request)).limit(6).toList();
        String room = backEnd.create(request);

        assertThat(atOnce).map(CompletableFuture::join).map(MatchRequests::code).containsOnly(room);
        anne.await(type("notice"));
        assertThat(anne.settle().received("notice")).hasSize(1);
        restart();
        assertThat(backEnd.create(request)).isEqualTo(room);
        anne.expect("ok", "{'type':'leave','room':'%s'}", room);
        assertThat(backEnd.create("{%s,'key':'round 1','rated':false,'options':{}}", CHESS))
                .isEqualTo(room);
        assertThat(backEnd.post("{%s,'key':'round 1','rated':true}", CHESS)
                        .join()
                        .statusCode())
                .isEqualTo(409);
        assertThat(backEnd.create("{%s,'key':'round 2'}", CHESS)).isNotEqualTo(room);
    }

    @Test
    void aRatedMatchUsesTheRatingsOfItsEnd() {
        String first = backEnd.create("{%s,'rated':true}", CHESS);
        String second = backEnd.create("{%s,'rated':true}", CHESS);
        anne.join(second);

        JsonNode before = annesRecordAfterWinning(first);
        JsonNode after = annesRecordAfterWinning(second);

        assertThat(after.path("ratingChange").intValue())
                .isPositive()
                .isEqualTo(
                        after.path("rating").intValue() - before.path("rating").intValue());
    }

    private JsonNode annesRecordAfterWinning(String room) {
        anne.join(room);
        ben.join(room);
        ben.request("resign", room);
        return listing(room).at("/players/0");
    }

    @Test
    void aUserOfTheOperatorsLoginIsCreatedOnceAndABannedOneIsNamed() throws IOException {
        String request = "{'game':'chess','key':'%s','players':[{'sub':'u7','name':'%s'},{'name':'Ben'}]}";
        String room = backEnd.create(request, "a", "Dora");
        assertThat(listing(room).at("/players/0/name").asString()).isEqualTo("Dora");
        assertThat(ben.join(room).toString()).doesNotContain("u7");
        backEnd.create("{'game':'chess','players':[{'sub':'u7'},{'bot':'easy'}]}");

        server.admin("POST", "ban?target=Dora", backEnd.tokenFile());

        assertThat(backEnd.create(request, "a", "Dorothy")).isEqualTo(room);
        assertThat(backEnd.post(request, "b", "Dora").join().body()).contains("banned", "u7");
    }

    @Test
    void theCapsOfOneAddressDoNotHoldForTheOperator() {
        Path token = folder.resolve("other-token");
        try (TestServer limited =
                new TestServer(TIME, "--memory", "--address-rooms=1", "--admin-token-file=" + token)) {
            MatchRequests requests = new MatchRequests(limited.port(), token);
            String request = "{'game':'snakes','players':[{'sub':'a','name':'A'},{'sub':'b','name':'B'}]}";

            assertThat(Stream.generate(() -> requests.create(request)).limit(3)).doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'game':'chess','players':[{'name':'Anne'},{'name':'Zed'}]             | bad_name     | Zed
            'game':'chess','players':[{'name':'Anne'},{'sub':'u-404'}]            | bad_name     | u-404
            'game':'chess','players':[{'name':'Anne'},{'name':'ANNE'}]            | bad_options  | ANNE
            'game':'chess','players':[{'name':'Anne'}]                            | bad_options  | takes 2 players
            'game':'chess','players':[{'name':'Anne'},{}]                         | bad_message  | players[1]
            'game':'chess','players':[{'name':'Anne'},null]                       | bad_message  | players[1]
            'game':'chess','players':[{'name':'Anne','bot':'easy'},{'bot':'easy'}]| bad_message  | players[0]
            'game':'chess','players':[{'name':'Anne'},{'bot':'best'}]             | bad_message  | easy, normal, hard
            'game':'chess','players':[{'bot':'easy'},{'bot':'easy'}]              | bad_options  | needs a player
            'game':'chess','rated':true,'players':[{'name':'Anne'},{'bot':'easy'}]| bad_options  | cannot be rated
            'game':'chess'                                                        | bad_message  | players
            'game':'go',PAIR                                                      | unknown_game | chess
            'game':'life',PAIR                                                    | bad_options  | shared world
            'game':'battleship','options':{'board':'vast'},PAIR                   | bad_options  | board
            'game':'chess','clock':{'initial':0},PAIR                             | bad_options  | clock
            'game':'chess','key':'',PAIR                                          | bad_message  | key
            """)
    void aBadRequestIsRefusedWithItsCause(String fields, String code, String cause) {
        HttpResponse<String> response =
                backEnd.post("{%s}", fields.replace("PAIR", PAIR)).join();

        JsonNode problem = WireClient.STRICT.readTree(response.body());
        assertThat(response.statusCode()).isBetween(400, 404);
        assertHas(problem, "{'code':'%s'}", code);
        assertThat(problem.path("message").asString()).contains(cause);
        assertThat(anne.settle().received("notice")).isEmpty();
    }

    @Test
    void brokenJsonIsRefusedAndAByteOrderMarkIsNot() {
        assertThat(Stream.of("", "{\"game\":", "[]"))
                .allSatisfy(body ->
                        assertThat(backEnd.postText(body).join().statusCode()).isEqualTo(400));
        MatchRequests.code(backEnd.postText("\uFEFF" + WireClient.json("{%s}", CHESS) + "\r\n")
                .join());
    }
}
