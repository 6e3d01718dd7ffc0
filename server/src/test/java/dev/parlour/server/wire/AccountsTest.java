package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.MINI;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Logging out, changing a password, and taking a new name, as all of a player's connections see them. */
class AccountsTest extends WireTestBase {
    private static final String LOGOUT = "{'type':'logout'}";
    private static final String REGISTER = "{'type':'register','name':'%s','password':'old secret'}";
    private static final String CHANGE = "{'type':'changePassword','current':'%s','password':'%s'}";

    /** On a cluster the tests share a database, so each has a name of its own. */
    private final String name = "Nora " + UUID.randomUUID().toString().substring(0, 8);

    @Test
    void logoutEndsTheTokenOnEveryConnectionAndLeavesOtherTokensAlone() {
        WireClient first = register(server.guest("Nora"));
        WireClient second = server.sameAs(first);
        WireClient phone = logIn("old secret");

        first.expect("ok", LOGOUT);

        assertLoggedOut(second);
        assertError(server.connect().hello(first.token()), "bad_token");
        assertThat(phone.settle().received("notice")).isEmpty();
        assertThat(first.received("notice")).isEmpty();
    }

    @Test
    void whoeverLogsOutLeavesTheirRoomsAndTheQueueAndMaySayHelloAgain() {
        TwoPlayerRoom game = server.firing();
        WireClient anne = game.seat(0);
        anne.expect("queued", "{'type':'queue',%s,'clock':{'initial':71}}", MINI);

        anne.expect("ok", LOGOUT);

        game.seat(1).awaitLast("room", where("/players/0/connected", false));
        assertError(anne.request("resign", game.code()), "hello_first");
        assertHas(anne.ask("{'type':'hello','protocol':1}"), "{'type':'welcome','rooms':[],'seats':{}}");
        assertError(anne.request("resign", game.code()), "not_in_room");
        await().until(() -> !server.get("/api/queue").body().contains("71"));
    }

    @Test
    void aNewPasswordEndsEveryOtherToken() {
        WireClient first = register(server.guest("Nora"));
        WireClient sameToken = server.sameAs(first);
        WireClient phone = logIn("old secret");

        first.expect("ok", CHANGE, "old secret", "new secret");

        assertLoggedOut(phone);
        assertError(server.connect().hello(phone.token()), "bad_token");
        assertThat(sameToken.settle().received("notice")).isEmpty();
        assertHas(server.connect().hello(first.token()), "{'type':'welcome'}");
        assertError(first.ask("{'type':'login','name':'%s','password':'old secret'}", name), "bad_credentials");
        logIn("new secret");
    }

    @Test
    void aRefusedChangeOfPasswordChangesNothing() {
        WireClient nora = server.guest("Nora");
        assertError(nora.ask(CHANGE, "old secret", "new secret"), "bad_message");
        WireClient phone = server.sameAs(register(nora));

        assertError(nora.ask(CHANGE, "a guess", "new secret"), "bad_credentials");
        assertError(nora.ask(CHANGE, "old secret", "short"), "bad_credentials");

        phone.settle();
        logIn("old secret");
    }

    @Test
    void aWelcomeTellsEachSeatAndTheLimits() {
        TwoPlayerRoom game = server.placing();

        for (int seat = 0; seat < 2; seat++) {
            assertHas(
                    server.sameAs(game.seat(seat)).last("welcome"),
                    "{'seats':{'%s':%d},'limits':{'away':60,'idle':600}}",
                    game.code(),
                    seat);
        }
    }

    @Test
    void aNewNameReachesTheNamePlatesAndThePlayersOtherConnections() {
        TwoPlayerRoom game = server.firing();
        WireClient otherTab = server.sameAs(game.seat(0));

        otherTab.expect("welcome", REGISTER, name);

        JsonNode room = game.seat(1).awaitLast("room", where("/players/0/name", name));
        assertHas(room.at("/players/0"), "{'guest':false}");
        await().untilAsserted(() ->
                assertHas(game.seat(0).ask("{'type':'create',%s}", MINI).at("/players/0"), "{'name':'%s'}", name));
    }

    @Test
    void aGuestWhoSaysHelloUnderAnotherNameIsRenamedInTheirRooms() {
        TwoPlayerRoom game = server.firing();
        JsonNode token = game.seat(0).last("welcome").path("token");

        server.connect().expect("welcome", "{'type':'hello','protocol':1,'name':'Annie','token':%s}", token);

        JsonNode room = game.seat(1).awaitLast("room", where("/players/0/name", "Annie"));
        assertHas(room.at("/players/0"), "{'guest':true}");
    }

    @Test
    void whoeverRegistersWhileInTheQueuePlaysUnderTheNewName() {
        WireClient nora = server.guest("Guest 1");
        WireClient ben = server.guest("Ben");
        nora.expect("queued", "{'type':'queue',%s}", MINI);
        register(nora);

        ben.expect("queued", "{'type':'queue',%s}", MINI);

        ben.awaitLast("room", where("/players/" + nora.last("room").path("seat") + "/name", name));
    }

    @Test
    void aGuestOfTheSameNameNeverPassesForTheAccount() {
        WireClient namesake = server.guest(name);
        WireClient nora = server.guest("Guest 1");
        TwoPlayerRoom game = TwoPlayerRoom.create(namesake, nora, MINI).placeFleets();
        game.request(1, "resign");
        String room = game.code();

        register(nora);

        JsonNode listed =
                server.json("/api/players/" + name.replace(" ", "%20")).at("/games/0");
        JsonNode alone = server.json("/api/rooms/" + room);
        assertThat(code(listed)).isEqualTo(room);
        assertHas(listed, "{'seat':1,'players':%s}", alone.path("players"));
        assertHas(alone, "{'seat':null}");
        assertHas(alone.at("/players/0"), "{'name':'%s','guest':true}", name);
        assertHas(alone.at("/players/1"), "{'name':'%s','guest':false}", name);
    }

    @Test
    void namesThatShowAsBlankAreRefusedAndDotsCannotBeRegistered() {
        WireClient guest = server.guest("..");
        JsonNode token = guest.last("welcome").path("token");
        WireClient stranger = server.connect();

        for (String blank : List.of("\u3164", "\u2800\u2800", "\u115f\u1160", "\uffa0 \u200d", "\u200d")) {
            assertError(guest.ask(REGISTER, blank), "bad_name");
            assertError(stranger.ask("{'type':'hello','protocol':1,'name':'%s'}", blank), "bad_name");
            assertError(stranger.ask("{'type':'hello','protocol':1,'name':'%s','token':%s}", blank, token), "bad_name");
        }
        assertError(guest.ask(REGISTER, "."), "bad_name");
        assertError(guest.ask(REGISTER, " .. "), "bad_name");
    }

    @Test
    void ofLookAlikesThatAreRegisteredAtOnceOnlyOneIsTaken() {
        List<String> names = List.of(name, name + "\u200d", name.replace("Nora", "N\u043era"));
        List<WireClient> clients = names.stream().map(server::guest).toList();

        List<Integer> requests = IntStream.range(0, 3)
                .mapToObj(i -> clients.get(i).post(REGISTER, names.get(i)))
                .toList();

        assertThat(IntStream.range(0, 3).mapToObj(i -> clients.get(i).answer(requests.get(i))))
                .extracting(answer -> answer.path("code").asString("none"))
                .containsExactlyInAnyOrder("none", "name_taken", "name_taken");
    }

    @Test
    void realNamesInAnyScriptAreRegisteredAsWrittenAndHaveAPage() {
        for (String real : List.of("علی\u200cرضا", "山田ひろしDX", "👩\u200d🚀", "O\u2019Brien", "Ian", "Lan", "...")) {
            assertHas(server.guest("Guest").ask(REGISTER, real).path("player"), "{'name':'%s'}", real);
            assertHas(
                    server.json("/api/players/" + URLEncoder.encode(real, StandardCharsets.UTF_8)),
                    "{'name':'%s'}",
                    real);
        }
    }

    private WireClient register(WireClient client) {
        client.expect("welcome", REGISTER, name);
        return client;
    }

    private WireClient logIn(String password) {
        WireClient client = server.guest("Phone");
        client.expect("welcome", "{'type':'login','name':'%s','password':'%s'}", name, password);
        return client;
    }

    private static void assertLoggedOut(WireClient client) {
        client.awaitClosed();
        assertHas(client.received().get(client.received().size() - 1), "{'type':'notice','code':'logged_out'}");
    }
}
