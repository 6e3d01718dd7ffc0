package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.ServerUnderTest.MINI;
import static dev.parlour.testing.Jwts.LATER;
import static dev.parlour.testing.Jwts.SECRET;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import dev.parlour.server.Server;
import dev.parlour.server.testing.CapturedLog;
import dev.parlour.testing.Jwts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Logins by JWT. The tests share a server, so each has users of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SignedLoginTest {

    private static final String HELLO = "{'type':'hello','protocol':1,'jwt':'%s'}";
    private static final String OURS = "'iss':'studio','aud':['shop','games']";
    private static final String REGISTER = "{'type':'register','name':'%s','password':'secret'}";

    private Path adminToken;
    private TestServer server;

    TestServer serve(String... flags) {
        return new TestServer(
                Server.start(Stream.concat(Stream.of("--memory", "--port=0", "--no-rate-limits"), Stream.of(flags))
                        .toArray(String[]::new)));
    }

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        adminToken = folder.resolve("admin-token");
        server = serve(
                "--jwt-secret-file=" + Files.writeString(folder.resolve("secret"), SECRET + "\n"),
                "--jwt-issuer=studio",
                "--jwt-audience=games",
                "--admin-token-file=" + adminToken);
    }

    @AfterAll
    void stop() {
        server.close();
    }

    static Stream<Arguments> badTokens() {
        String good = "{'sub':'bad',%s,'exp':%d}".formatted(OURS, LATER);
        return Stream.of(
                Arguments.of("expired", Jwts.hs256(SECRET, good.replace("" + LATER, "1000000000"))),
                Arguments.of("no_expiry", Jwts.hs256(SECRET, good.replace("exp", "iat"))),
                Arguments.of("not_yet_valid", Jwts.hs256(SECRET, good.replace("}", ",'nbf':" + (LATER - 1) + "}"))),
                Arguments.of("issuer", Jwts.hs256(SECRET, good.replace("studio", "other"))),
                Arguments.of("audience", Jwts.hs256(SECRET, good.replace("games", "other"))),
                Arguments.of("audience", Jwts.hs256(SECRET, good.replace("aud", "azp"))),
                Arguments.of("subject", Jwts.hs256(SECRET, good.replace("sub", "uid"))),
                Arguments.of("subject", Jwts.hs256(SECRET, good.replace("bad", "a\\u0000b"))),
                Arguments.of("subject", Jwts.hs256(SECRET, good.replace("bad", "x".repeat(256)))),
                Arguments.of("subject", Jwts.hs256(SECRET, good.replace("'bad'", "123456789012345678901"))),
                Arguments.of("signature", Jwts.hs256(SECRET + "!", good)),
                Arguments.of("unsigned", Jwts.signedPart("{'alg':'none'}", good) + "."),
                Arguments.of("algorithm", Jwts.signedPart("{'alg':'RS256'}", good) + ".AAAA"),
                Arguments.of("malformed", Jwts.signedPart("{'alg':'HS256'}", good) + "."),
                Arguments.of("malformed", Jwts.signedPart("null", good) + ".AAAA"),
                Arguments.of("malformed", Jwts.signedPart("{'alg':null}", good) + ".AAAA"),
                Arguments.of("malformed", Jwts.hs256(SECRET, good.replace("" + LATER, "'soon'"))),
                Arguments.of("malformed", Jwts.hs256(SECRET, "[1]")),
                Arguments.of("malformed", "not-a-token"),
                Arguments.of("malformed", "x".repeat(20_000)));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("badTokens")
    void aBadTokenIsRefusedWithItsCauseAndIsNeitherLoggedNorEchoed(String reason, String jwt) {
        try (CapturedLog log = new CapturedLog("dev.parlour", Level.TRACE)) {
            WireClient client = server.connect();
            JsonNode refusal = client.ask(HELLO, jwt);
            assertHas(refusal, "{'code':'bad_token','reason':'%s'}", reason);
            client.expect("welcome", HELLO, token("good", "'name':'Good'"));
            assertThat(refusal + log.text()).doesNotContain(jwt.split("\\.", 0));
        }
    }

    @Test
    void subIsTheIdentityAndANewNameReachesRoomsAndOtherConnections() {
        WireClient first = signIn("user|17", "Anne");
        assertThat(first.token()).isEmpty();
        assertHas(first.last("welcome").path("player"), "{'name':'Anne','guest':false}");
        WireClient ben = server.guest("Ben");
        String room = TwoPlayerRoom.create(first, ben, MINI + ",'seat':0").code();

        WireClient second = signIn("user|17", "Anne Marie");
        assertThat(id(second)).isEqualTo(id(first));
        assertHas(second.last("welcome"), "{'rooms':['%s']}", room);
        ben.awaitLast("room", WireClient.where("/players/0/name", "Anne Marie"));
        first.ask("{'type':'chat','room':'%s','text':'Hello'}", room);
        assertHas(ben.last("chat"), "{'from':'Anne Marie'}");
        assertThat(ben.received() + server.get("/api/rooms/" + room).body()).doesNotContain("user|17");
        assertHas(server.connect().hello(""), "{'code':'bad_token'}");
    }

    @Test
    void anyNameClaimLogsIn() {
        assertThat(nameOf("n1", "'name':' Zoe\\u0308\\n\\u202e Li\\u0007 '")).isEqualTo("Zoë Li");
        assertThat(nameOf("n1", "'name':'\\u2800'")).isEqualTo("Zoë Li");
        assertThat(nameOf("n2", "'name':'" + "🙂".repeat(500) + "'")).isEqualTo("🙂".repeat(32));
        assertThat(nameOf("n3", "'name':7,'preferred_username':'zed'")).isEqualTo("zed");
        assertThat(nameOf("n4", "'name':null")).matches("Player \\d{4}");
    }

    @Test
    void namesakesHaveRatingsAndProfilesOfTheirOwn() {
        WireClient registered = server.guest("Sam");
        registered.expect("welcome", REGISTER, "Sam");
        List<WireClient> sams = List.of(signIn("sam-1", "Sam"), signIn("sam-2", "Sam"));
        sams.forEach(sam -> sam.expect("queued", "{'type':'queue',%s}", MINI));
        String room = TestServer.code(sams.get(0).last("room"));
        TwoPlayerRoom.of(room, sams.get(0), sams.get(1)).placeFleets().playOut(0);

        JsonNode board = server.json("/api/leaderboard/battleship").path("ratings");
        assertThat(board.findValuesAsString("name")).containsExactly("Sam", "Sam");
        assertThat(board.findValuesAsString("profile"))
                .containsExactlyInAnyOrder(profile(sams.get(0)), profile(sams.get(1)));
        String winner = board.at("/0/profile").stringValue();
        JsonNode page = server.json("/api/players/" + winner);
        assertHas(page.at("/ratings/0"), "{'wins':1,'losses':0}");
        assertHas(page.at("/games/0/players/0"), "{'profile':'%s'}", winner);
        assertThat(server.json("/api/players/sam").path("games")).isEmpty();
        JsonNode login = server.guest("Guest").expect("welcome", "{'type':'login','name':'Sam','password':'secret'}");
        assertHas(login.path("player"), "{'id':'%s'}", id(registered));
    }

    @Test
    void nobodyCanRegisterASignedInNameOrLogInToIt() {
        WireClient cleo = signIn("cleo", "Cleo");
        WireClient outsider = server.guest("Outsider");
        assertHas(server.json("/api/players/cleo"), "{'profile':'%s'}", profile(cleo));
        for (String name : List.of("CLEO", "Cle\u043e", profile(cleo))) {
            assertHas(outsider.ask(REGISTER, name), "{'code':'name_taken'}");
            assertHas(
                    outsider.ask("{'type':'login','name':'%s','password':'secret'}", name),
                    "{'code':'bad_credentials'}");
        }
        signIn("cleo", "Cleopatra");
        outsider.expect("welcome", REGISTER, "Cleo");
    }

    @Test
    void aSignedInUserHasNoPasswordAndALogoutClosesTheirOtherConnections() throws IOException {
        WireClient dora = signIn("dora", "Dora");
        WireClient other = signIn("dora", "Dora");
        assertThat(dora.ask(REGISTER, "Dora2").toString()).contains("no password here");
        assertThat(dora.ask("{'type':'changePassword','current':'secret','password':'secret2'}")
                        .toString())
                .contains("no password here");
        assertThat(refusedAdmin("reset-password?target=Dora")).contains("no password here");
        dora.expect("ok", "{'type':'logout'}");
        assertHas(other.last("notice"), "{'code':'logged_out'}");
        dora.expect("welcome", HELLO, token("dora", "'name':'Dora'"));
    }

    @Test
    void aBanOutlastsANewNameAndADeletionForgetsTheSub() throws IOException {
        WireClient eve = signIn("eve-1", "Eve");
        WireClient namesake = signIn("eve-2", "Eve");
        assertThat(refusedAdmin("ban?target=Eve")).contains("Several players", profile(eve), profile(namesake));
        server.admin("POST", "ban?target=sub:eve-1", adminToken);
        assertHas(eve.last("error"), "{'code':'banned'}");
        assertHas(server.connect().ask(HELLO, token("eve-1", "'name':'Evelyn'")), "{'code':'banned'}");
        assertHas(server.json("/api/players/" + profile(eve)), "{'name':'Eve'}");

        String room = TwoPlayerRoom.create(namesake, server.guest("Ben"), MINI).code();
        server.admin("POST", "delete?target=" + profile(namesake), adminToken);
        assertThat(server.get("/api/players/" + profile(namesake)).statusCode()).isEqualTo(404);
        assertThat(server.json("/api/rooms/" + room).toString() + server.json("/api/replays/" + room))
                .doesNotContain("\"Eve\"", profile(namesake));
        assertThat(id(signIn("eve-2", "Eve"))).isNotEqualTo(id(namesake));
    }

    @Test
    void firstLoginsAtOnceMakeOnePlayer() {
        List<WireClient> tabs = Stream.generate(server::connect).limit(6).toList();
        tabs.forEach(tab -> tab.post(HELLO, token("fay", "'name':'Fay'")));
        assertThat(tabs.stream().map(SignedLoginTest::id).distinct()).hasSize(1);
    }

    private String refusedAdmin(String route) throws IOException {
        var response = server.fetch(
                "POST",
                "/api/admin/" + route,
                "Authorization",
                "Bearer " + Files.readString(adminToken).strip());
        assertThat(response.statusCode()).isEqualTo(400);
        return new String(response.body(), UTF_8);
    }

    private WireClient signIn(String sub, String name) {
        WireClient client = server.connect();
        client.expect("welcome", HELLO, token(sub, "'name':'" + name + "'"));
        return client;
    }

    private String nameOf(String sub, String claims) {
        return server.connect()
                .expect("welcome", HELLO, token(sub, claims))
                .at("/player/name")
                .stringValue();
    }

    private static String token(String sub, String claims) {
        return Jwts.hs256(SECRET, "{'sub':'%s',%s,%s,'exp':%d}".formatted(sub, claims, OURS, LATER));
    }

    private static String id(WireClient client) {
        return client.last("welcome").at("/player/id").stringValue();
    }

    private static String profile(WireClient client) {
        return client.last("welcome").at("/player/profile").stringValue();
    }
}
