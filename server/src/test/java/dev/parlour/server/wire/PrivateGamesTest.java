package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.WireClient.type;
import static dev.parlour.server.wire.WireClient.where;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.testing.ManualTime;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Two friends play chess on a server whose clock the test owns, and come and go as people do. */
class PrivateGamesTest {
    private static final String BLITZ = "'clock':{'initial':180,'increment':2}";
    private static final String DAILY = "'clock':{'perMove':86400}";
    private static final String UNTIMED = "'clock':null";

    private final ManualTime time = new ManualTime();

    @TempDir
    private Path folder;

    @AutoClose
    private TestServer server;

    private WireClient anne;
    private WireClient ben;
    private String room;

    String store() {
        return "--data=" + folder;
    }

    @BeforeEach
    void meet() {
        serve();
        anne = server.guest("Anne");
        ben = server.guest("Ben");
    }

    @Test
    void anInviteWaitsForItsHostAndStartsNoClockUntilBothAreThere() {
        invite(BLITZ);
        anne.hangUp();
        WireClient elsewhere = server.sameAs(anne);
        time.advance(ofMinutes(5));

        JsonNode waiting = ben.request("join", room);
        assertHas(waiting, "{'status':'waiting','seat':1,'forfeitIn':null}");
        assertHas(waiting.at("/players/0"), "{'name':'Anne','connected':false}");
        assertHas(elsewhere.last("activity"), "{'room':'%s','status':'waiting','seat':0,'full':true}", room);
        time.advance(ofMinutes(5));
        restart();
        anne = server.sameAs(anne);
        assertHas(anne.request("join", room), "{'status':'waiting'}");

        assertHas(server.sameAs(ben).request("join", room), "{'status':'playing'}");
        assertHas(anne.last("update"), "{'seq':1,'clocks':[180000,180000],'result':null}");
    }

    @Test
    void aHostWhoSendsTheSameKeyAgainStartsTheGame() {
        String create = "{'type':'create','game':'chess','key':'k'}";
        room = code(anne.expect("room", create));
        anne.hangUp();
        ben.request("join", room);

        server.sameAs(anne).expect("room", create);

        time.advanceUntil(Duration.ofMillis(1), () -> !ben.received("update").isEmpty());
    }

    @Test
    void aCorrespondenceGameStartsWithoutItsHost() {
        invite(DAILY);
        anne.hangUp();

        assertHas(ben.request("join", room), "{'status':'playing','limits':null}");
    }

    @Test
    void aPlayerByCorrespondenceIsToldOfTheirTurnWhereverTheyAreAndAtTheirNextVisit() {
        WireClient elsewhere = server.sameAs(anne);
        start(DAILY);
        open();
        elsewhere.await(message -> turnsTold(elsewhere).size() == 3);
        assertThat(turnsTold(elsewhere)).containsExactly(true, false, true);
        assertThat(anne.settle().received("activity")).isEmpty();
        ben.settle();
        assertHas(server.sameAs(ben).last("welcome"), "{'turns':null}");

        restart();
        anne = server.sameAs(anne);
        assertHas(anne.last("welcome"), "{'turns':['%s']}", room);
        anne.request("join", room);
        anne.request("resign", room);
        assertHas(server.sameAs(anne).last("welcome"), "{'turns':null}");
    }

    @Test
    void theListOffersARoomOnlyWhileItsHostIsThere() {
        invite("'listed':true");
        awaitListed(room);
        anne.hangUp();
        awaitListed();
        server.sameAs(anne).request("join", room);
        awaitListed(room);
        restart();
        awaitListed();
        server.sameAs(ben).request("join", room);
        server.sameAs(anne).request("join", room);
        awaitListed(room);
    }

    @Test
    void aPlayersOtherConnectionsHearOfTheirRoomAndTheOneInItDoesNot() {
        WireClient elsewhere = server.sameAs(anne);
        start(BLITZ);
        anne.request("leave", room);

        elsewhere.awaitLast("activity", where("/status", "over"));
        assertThat(elsewhere.received("activity"))
                .extracting(news -> news.path("status").stringValue())
                .containsExactly("waiting", "playing", "over");
        assertThat(anne.settle().received("activity")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"180,2,60", "600,0,120", "300,5,120", "1800,0,300"})
    void aLongerClockAllowsALongerAbsenceAndBothSidesAreToldHowLong(int initial, int increment, int away) {
        start("'clock':{'initial':%d,'increment':%d}".formatted(initial, increment));
        open();

        ben.hangUp();

        JsonNode told = anne.awaitLast("room", where("/players/1/connected", false));
        assertHas(told, "{'limits':{'away':%d},'forfeitIn':[null,%d]}", away, away * 1000);
        time.advance(ofSeconds(away - 1));
        assertHas(move(anne, "Nf3"), "{'forfeitIn':[null,1000],'result':null}");
        time.advance(ofSeconds(1));
        anne.awaitLast("update", where("/result/reason", "abandoned"));
    }

    @Test
    void withNoClockTheLimitOnATurnIsStatedAndCountedDown() {
        start(UNTIMED);
        assertHas(ben.last("room"), "{'limits':{'away':60,'idle':600}}");

        time.advance(ofSeconds(100));

        assertHas(server.guest("Cleo").request("watch", room), "{'forfeitIn':[500000,null]}");
        assertHas(move(anne, "e4"), "{'forfeitIn':[null,600000]}");
    }

    @Test
    void timeForAMoveDoesNotAddUp() {
        start(DAILY);
        assertHas(ben.last("room"), "{'clock':{'initial':86400,'increment':0,'perMove':86400}}");
        time.advance(ofHours(1));
        move(anne, "e4");
        time.advance(ofHours(23));
        assertHas(move(ben, "e5"), "{'clocks':[86400000,86400000]}");

        time.advance(ofHours(24));

        assertHas(ben.await(where("/result/reason", "timeout")).path("result"), "{'winner':1}");
        assertThat(server.get("/api/replays/" + room + ".pgn").body()).contains("[TimeControl \"1/86400\"]");
    }

    @Test
    void leavingARatedGameBeforeBothHaveMovedAbortsIt() {
        List.of(anne, ben).forEach(client -> client.expect("queued", "{'type':'queue','game':'chess'}"));
        assertHas(anne.last("update"), "{'abortable':true}");
        room = code(anne.last("room"));

        anne.request("leave", room);

        assertHas(ben.await(where("/result/reason", "aborted")).path("result"), "{'winner':null}");
        assertHas(ben.awaitLast("room", where("/status", "over")).at("/players/0"), "{'ratingChange':null}");
    }

    @Test
    void abortIsTakenUntilBothHaveMovedAndNeverResigns() {
        start(BLITZ);
        move(anne, "e4");
        assertHas(anne.request("abort", room).path("result"), "{'winner':null,'reason':'aborted'}");

        start(BLITZ);
        open();
        assertHas(ben.last("update"), "{'abortable':null}");
        assertError(anne.request("abort", room), "bad_message");
        anne.request("leave", room);
        assertHas(ben.await(where("/result/reason", "resigned")).path("result"), "{'winner':1}");
    }

    @Test
    void whoeverOffersADrawHearsOfItsRefusalAndMustMoveBeforeTheNextOffer() {
        start(BLITZ);
        anne.request("draw", room);
        ben.expect("room", "{'type':'draw','room':'%s','accept':false}", room);
        assertHas(anne.last("notice"), "{'code':'draw_declined','message':'Ben declined the draw.'}");
        assertHas(anne.request("draw", room), "{'code':'bad_message','reason':'offered_already'}");

        move(anne, "e4");
        assertHas(anne.request("draw", room), "{'offers':{'draw':[0],'rematch':[]}}");
        move(ben, "e5");
        assertThat(anne.settle().received("notice")).hasSize(2);
        assertThat(ben.received("notice")).isEmpty();

        ben.request("draw", room);
        anne.request("draw", room);
        ben.await(where("/result/reason", "agreed"));
    }

    @Test
    void aBotsRefusalIsToldToo() {
        room = anne.create("'game':'chess','bot':'easy'");

        anne.request("draw", room);

        assertHas(anne.last("notice"), "{'code':'draw_declined'}");
    }

    @Test
    void aRematchCanBeAskedForThreeTimes() {
        finish(BLITZ);
        for (int count = 0; count < 3; count++) {
            anne.request("rematch", room);
            ben.expect("room", "{'type':'rematch','room':'%s','accept':false}", room);
        }

        assertHas(anne.request("rematch", room), "{'reason':'offered_already'}");
        assertHas(anne.last("notice"), "{'code':'rematch_declined'}");
        assertThat(rematch(ben, anne)).isNotEqualTo(room);
    }

    @Test
    void watchersAndOldLinksAreShownTheWayToTheRematch() {
        finish(BLITZ);
        WireClient cleo = server.guest("Cleo");
        cleo.request("watch", room);

        String next = rematch(anne, ben);

        cleo.awaitLast("room", where("/rematch", next));
        restart();
        assertHas(server.sameAs(ben).request("join", room), "{'status':'over','rematch':'%s'}", next);
        assertHas(server.sameAs(cleo).request("join", room), "{'code':'room_full','reason':'over'}");
    }

    @Test
    void anOfferLapsesWhenItsMakerStartsAnotherGameOnAnyConnection() {
        finish(BLITZ);
        anne.request("rematch", room);
        ben.awaitLast("room", where("/offers/rematch/0", 0));

        server.sameAs(anne).expect("room", "{'type':'create','game':'chess','bot':'easy'}");

        ben.awaitLast("room", told -> told.at("/offers/rematch").isEmpty());
        assertHas(ben.request("rematch", room), "{'offers':{'draw':[],'rematch':[1]}}");
    }

    @Test
    void aCorrespondenceOfferOutlastsItsMakersConnectionAndARestart() {
        finish(DAILY);
        anne.request("rematch", room);
        anne.settle().hangUp();
        restart();
        anne = server.sameAs(anne);
        ben = server.sameAs(ben);

        assertHas(ben.request("join", room), "{'offers':{'draw':[],'rematch':[0]}}");
        ben.request("rematch", room);

        String next = code(ben.await(where("/rematchOf", room)));
        assertHas(anne.last("activity"), "{'room':'%s','status':'playing','seat':1}", next);
    }

    @Test
    void chatWaitsForAFriendWhoIsAwayAndFollowsTheRematch() {
        start(DAILY);
        ben.hangUp();
        chat(anne, "Are you there?");
        WireClient cleo = server.guest("Cleo");
        cleo.request("watch", room);
        assertHas(chat(cleo, "Try e4"), "{'watchersOnly':true,'guest':true}");
        cleo.settle();
        restart();
        anne = server.sameAs(anne);
        ben = server.sameAs(ben);
        cleo = server.sameAs(cleo);

        ben.request("join", room);
        cleo.request("watch", room);
        assertThat(logOf(ben)).containsExactly("Are you there?");
        assertThat(logOf(cleo)).containsExactly("Are you there?", "Try e4");

        anne.request("join", room);
        anne.request("resign", room);
        String next = rematch(anne, ben);
        JsonNode carried = ben.await(type("chatLog").and(where("/room", next))).path("lines");
        assertThat(carried).hasSize(1);
        assertHas(carried.get(0), "{'from':'Anne','seat':1,'text':'Are you there?'}");
    }

    @Test
    void onlyRecentChatIsKeptAndOnlyForAMonthAndThenOnlyForThePlayers() {
        finish(BLITZ);
        IntStream.range(0, 60).forEach(count -> chat(anne, "line " + count));
        anne.settle();
        restart();
        WireClient cleo = server.guest("Cleo");
        ben = server.sameAs(ben);

        cleo.request("watch", room);
        ben.request("join", room);

        assertThat(cleo.settle().received("chatLog")).isEmpty();
        assertThat(logOf(ben)).hasSize(50).startsWith("line 10").endsWith("line 59");
        server.close();
        time.advance(Duration.ofDays(31));
        serve();
        server.guest("Dora"); // This write follows that of the sweep.
        ben = server.sameAs(ben);
        ben.request("join", room);
        assertThat(ben.settle().received("chatLog")).isEmpty();
    }

    @Test
    void longAfterTheEndThePlayersCanStillChatAndPlayAgain() {
        finish(BLITZ);

        time.advance(ofMinutes(11));

        List.of(anne, ben).forEach(client -> assertHas(client.last("notice"), "{'code':'closed','room':'%s'}", room));
        assertHas(chat(anne, "Another?"), "{'seat':0}");
        assertThat(rematch(anne, ben)).isNotEqualTo(room);
    }

    @Test
    void aNewNameReachesTheSeatAndOutlastsARestart() {
        start(BLITZ);
        WireClient renamed = server.connect();
        renamed.expect("welcome", "{'type':'hello','protocol':1,'name':'Annie','token':'%s'}", anne.token());

        renamed.request("join", room);

        ben.awaitLast("room", where("/players/0/name", "Annie"));
        assertThat(renamed.settle().received("activity")).isEmpty();
        restart();
        assertHas(server.sameAs(ben).request("join", room).at("/players/0"), "{'name':'Annie'}");
    }

    private void serve() {
        server = new TestServer(time, store(), "--bot-delay=0", "--no-rate-limits");
    }

    /** The server stops first, so that it does not see its players go. */
    private void restart() {
        server.instance().close();
        server.close();
        serve();
    }

    private void invite(String terms) {
        room = anne.create("'game':'chess',%s", terms);
    }

    private void start(String terms) {
        invite(terms);
        assertHas(ben.request("join", room), "{'status':'playing'}");
    }

    private void open() {
        move(anne, "e4");
        move(ben, "e5");
    }

    private void finish(String terms) {
        start(terms);
        anne.request("resign", room);
    }

    private String rematch(WireClient first, WireClient second) {
        assertHas(first.request("rematch", room), "{'type':'room'}");
        assertHas(second.request("rematch", room), "{'type':'room'}");
        return code(first.await(where("/rematchOf", room)));
    }

    private JsonNode move(WireClient client, String text) {
        return client.move(room, "{'kind':'move','text':'%s'}", text);
    }

    private JsonNode chat(WireClient client, String text) {
        return client.expect("chat", "{'type':'chat','room':'%s','text':'%s'}", room, text);
    }

    private static List<Boolean> turnsTold(WireClient client) {
        return client.received("activity").stream()
                .filter(news -> news.has("yourTurn"))
                .map(news -> news.path("yourTurn").booleanValue())
                .toList();
    }

    private static List<String> logOf(WireClient client) {
        return client.last("chatLog").findValuesAsString("text");
    }

    private void awaitListed(String... codes) {
        await().pollDelay(Duration.ZERO)
                .untilAsserted(() -> assertThat(server.json("/api/rooms").findValuesAsString("room"))
                        .containsExactly(codes));
    }
}
