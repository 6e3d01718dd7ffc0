package dev.parlour.server.wire;

import static dev.parlour.server.wire.MatchRequests.account;
import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.ManualTime;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ChallengesTest {
    private static final String CHESS = "{'type':'challenge','game':'chess','player':'%s'}";
    private static final String LIST = "{'type':'challenges'}";

    private final ManualTime time = new ManualTime();

    @TempDir
    Path folder;

    @AutoClose
    private TestServer server;

    private WireClient anne;
    private WireClient ben;

    String store() {
        return "--data=" + folder;
    }

    @BeforeEach
    void meet() {
        serve();
        anne = account(server, "Anne");
        ben = account(server, "Ben");
    }

    @Test
    void aChallengeWaitsForTheNextVisitAndStartsOnlyWithBothThere() {
        String request = "{'type':'challenge','game':'chess','player':' bEN ','rated':true,'key':'k'}";
        JsonNode opened = anne.expect("room", request);
        String room = code(opened);
        int seat = opened.path("seat").intValue();
        assertHas(opened, "{'status':'waiting','reserved':true,'rated':true}");
        assertHas(ben.last("notice"), "{'code':'invited','message':'Anne challenges you to a game of Chess.'}");
        assertThat(code(anne.expect("room", request))).isEqualTo(room);
        assertHas(list(anne).at("/sent/0"), "{'room':'%s','seat':%d}", room, seat);
        assertPastALimit(anne.ask(CHESS, "Ben"), "challenged_already");
        assertPastALimit(ben.ask(CHESS, "Anne"), "challenged_you");

        restartAfter(Duration.ofDays(6));
        JsonNode received = list(ben).at("/received/0");
        assertHas(received, "{'room':'%s','game':'chess','rated':true,'seat':%d,'expiresIn':86400000}", room, 1 - seat);
        assertHas(received.path("from"), "{'name':'Anne','rating':1500}");
        assertHas(ben.join(room), "{'status':'waiting'}");
        assertHas(anne.last("activity"), "{'room':'%s','status':'waiting'}", room);
        assertHas(list(anne), "{'sent':[]}");
        assertHas(anne.join(room), "{'status':'playing','rated':true}");
        anne.expect("room", CHESS, "Ben");
    }

    @Test
    void aDeclineIsToldOnceStartsAPauseAndLeavesNoRecord() {
        String request = "{'type':'challenge','game':'chess','player':'Ben','key':'k','seat':1}";
        String room = code(anne.expect("room", request));
        WireClient elsewhere = server.sameAs(anne);
        assertHas(ben.request("leave", room), "{'type':'ok'}");
        for (WireClient client : List.of(anne, elsewhere)) {
            assertHas(client.last("notice"), "{'message':'Ben has declined your challenge.','room':'%s'}", room);
        }
        assertHas(list(anne), "{'sent':[]}");
        assertThat(anne.received("notice")).hasSize(1);
        assertError(anne.ask(request), "game_over");
        assertThat(server.json("/api/players/Ben").path("games")).isEmpty();

        restartAfter(Duration.ofMinutes(9));
        assertHas(
                anne.ask(CHESS, "Ben"),
                "{'message':'Ben has declined your last challenge. You can send another in a minute.'}");
        restartAfter(Duration.ofMinutes(1));
        room = code(anne.expect("room", CHESS, "Ben"));
        anne.hangUp();
        ben.request("leave", room);
        anne = server.sameAs(anne);
        list(anne);
        list(anne);
        assertThat(anne.received("notice")).singleElement().matches(where("/code", "challenge_declined"));
    }

    @Test
    void aBlockDeclinesAndLastsUntilItIsLifted() {
        String room = code(anne.expect("room", CHESS, "Ben"));
        JsonNode blocked = ben.expect("challenges", "{'type':'block','room':'%s'}", room);
        assertHas(blocked, "{'received':[],'guestsBlocked':false}");
        assertHas(blocked.at("/blocked/0"), "{'name':'Anne'}");
        assertHas(anne.last("notice"), "{'code':'challenge_declined'}");
        ben.awaitLast("activity", activity -> !activity.has("seat"));

        room = code(server.guest("Cleo").expect("room", CHESS, "Ben"));
        assertError(anne.ask("{'type':'block','room':'%s'}", room), "no_such_room");
        assertHas(ben.ask("{'type':'block','room':'%s'}", room), "{'received':[],'guestsBlocked':true}");

        restartAfter(Duration.ofHours(1));
        assertHas(anne.ask(CHESS, "Ben"), "{'reason':'blocked','message':'Ben does not take challenges from you.'}");
        assertRefused(server.guest("Dan").ask(CHESS, "Ben"), "blocked");
        assertHas(ben.ask("{'type':'block','player':'anne','blocked':false}"), "{'blocked':[]}");
        assertHas(ben.ask("{'type':'block','guests':true,'blocked':false}"), "{'guestsBlocked':false}");
        anne.expect("room", CHESS, "Ben");
    }

    @Test
    void cancellingMakesNoRoomForAFloodAndAnUnansweredChallengeLapses() {
        List<WireClient> guests =
                IntStream.range(0, 8).mapToObj(each -> server.guest("Guest")).toList();
        guests.forEach(guest -> guest.post(CHESS, "Ben"));
        List<WireClient> admitted = new ArrayList<>(guests);
        admitted.removeIf(guest -> where("/reason", "too_many").test(guest.answer(2)));
        assertThat(admitted).hasSize(5);
        WireClient first = admitted.get(0);
        first.request("leave", code(first.answer(2)));
        assertThat(list(ben).path("received")).hasSize(4);
        assertPastALimit(first.ask(CHESS, "Ben"), "too_soon");
        assertPastALimit(server.guest("Late").ask(CHESS, "Ben"), "too_many");

        time.advance(Duration.ofDays(7));
        time.advanceUntil(Duration.ofSeconds(1), () -> server.instance().rooms() == 0);
        assertHas(list(server.sameAs(ben)), "{'received':[]}");
    }

    @Test
    void whatCannotBeAChallengeGetsASentence() throws IOException {
        server.guest("Cleo");
        assertHas(anne.ask(CHESS, "ANNE"), "{'code':'bad_name','message':'You cannot challenge yourself.'}");
        for (String nobody : List.of("Nobody", "Cleo", "", "\\u0000", "x".repeat(10_000))) {
            assertRefused(anne.ask(CHESS, nobody), "no_such_player");
        }
        for (String terms : List.of(
                "'game':'spades'",
                "'game':'life'",
                "'game':'chess','seat':2",
                "'game':'chess','seat':0,'rated':true")) {
            assertError(anne.ask("{'type':'challenge','player':'Ben',%s}", terms), "bad_options");
        }
        assertError(anne.ask("{'type':'block'}"), "bad_message");
        assertRefused(anne.ask("{'type':'block','player':'Anne'}"), "yourself");
        assertThat(ben.settle().received("activity")).isEmpty();

        assertThat(anne.expect("room", "{'type':'challenge','player':'Ben','game':'snakes'}")
                        .path("players"))
                .hasSize(2);
        server.admin("POST", "ban?target=Ben", folder.resolve("token"));
        assertRefused(anne.ask(CHESS, "Ben"), "unreachable");
    }

    private void serve() {
        server = new TestServer(time, store(), "--admin-token-file=" + folder.resolve("token"));
    }

    /** Time passes before the restart, since that of rooms stands still while the server is down. */
    private void restartAfter(Duration wait) {
        time.advance(wait);
        server.close();
        serve();
        anne = server.sameAs(anne);
        ben = server.sameAs(ben);
    }

    private static JsonNode list(WireClient client) {
        return client.expect("challenges", LIST);
    }

    private static void assertPastALimit(JsonNode answer, String reason) {
        assertHas(answer, "{'code':'challenge_refused','reason':'%s'}", reason);
    }

    private static void assertRefused(JsonNode answer, String reason) {
        assertHas(answer, "{'type':'error','reason':'%s'}", reason);
    }
}
