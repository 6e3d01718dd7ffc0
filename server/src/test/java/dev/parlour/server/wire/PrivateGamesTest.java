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

import dev.parlour.match.GameCatalog;
import dev.parlour.server.Server;
import dev.parlour.server.testing.ManualTime;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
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

    private Server instance;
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

    @AfterEach
    void close() {
        server.close();
    }

    @Test
    void anInviteWaitsForItsHostAndStartsNoClockUntilBothAreThere() {
        invite(BLITZ);
        anne.hangUp();
        WireClient elsewhere = server.sameAs(anne);
        time.advance(ofMinutes(5));

        JsonNode waiting = say(ben, "join");
        assertHas(waiting, "{'status':'waiting','seat':1,'forfeitIn':null}");
        assertHas(waiting.at("/players/0"), "{'name':'Anne','connected':false}");
        assertHas(elsewhere.last("activity"), "{'room':'%s','status':'waiting','seat':0,'full':true}", room);
        time.advance(ofMinutes(5));
        restart();
        anne = server.sameAs(anne);
        assertHas(say(anne, "join"), "{'status':'waiting'}");

        assertHas(say(server.sameAs(ben), "join"), "{'status':'playing'}");
        assertHas(anne.last("update"), "{'seq':1,'clocks':[180000,180000],'result':null}");
    }

    @Test
    void aHostWhoSendsTheSameKeyAgainStartsTheGame() {
        String create = "{'type':'create','game':'chess','key':'k'}";
        room = code(anne.expect("room", create));
        anne.hangUp();
        say(ben, "join");

        server.sameAs(anne).expect("room", create);

        await().until(() -> {
            time.advance(Duration.ofMillis(1));
            return !ben.received("update").isEmpty();
        });
    }

    @Test
    void aCorrespondenceGameStartsWithoutItsHost() {
        invite(DAILY);
        anne.hangUp();

        assertHas(say(ben, "join"), "{'status':'playing','limits':null}");
    }

    @Test
    void theListOffersARoomOnlyWhileItsHostIsThere() {
        invite("'listed':true");
        awaitListed(room);
        anne.hangUp();
        awaitListed();
        say(server.sameAs(anne), "join");
        awaitListed(room);
        restart();
        awaitListed();
        say(server.sameAs(ben), "join");
        say(server.sameAs(anne), "join");
        awaitListed(room);
    }

    @Test
    void aPlayersOtherConnectionsHearOfTheirRoomAndTheOneInItDoesNot() {
        WireClient elsewhere = server.sameAs(anne);
        start(BLITZ);
        say(anne, "leave");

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

        assertHas(say(server.guest("Cleo"), "watch"), "{'forfeitIn':[500000,null]}");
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

        say(anne, "leave");

        assertHas(ben.await(where("/result/reason", "aborted")).path("result"), "{'winner':null}");
        assertHas(ben.awaitLast("room", where("/status", "over")).at("/players/0"), "{'ratingChange':null}");
    }

    @Test
    void abortIsTakenUntilBothHaveMovedAndNeverResigns() {
        start(BLITZ);
        move(anne, "e4");
        assertHas(say(anne, "abort").path("result"), "{'winner':null,'reason':'aborted'}");

        start(BLITZ);
        open();
        assertHas(ben.last("update"), "{'abortable':null}");
        assertError(say(anne, "abort"), "bad_message");
        say(anne, "leave");
        assertHas(ben.await(where("/result/reason", "resigned")).path("result"), "{'winner':1}");
    }

    @Test
    void whoeverOffersADrawHearsOfItsRefusalAndMustMoveBeforeTheNextOffer() {
        start(BLITZ);
        say(anne, "draw");
        ben.expect("room", "{'type':'draw','room':'%s','accept':false}", room);
        assertHas(anne.last("notice"), "{'code':'draw_declined','message':'Ben declined the draw.'}");
        assertHas(say(anne, "draw"), "{'code':'bad_message','reason':'offered_already'}");

        move(anne, "e4");
        assertHas(say(anne, "draw"), "{'offers':{'draw':[0],'rematch':[]}}");
        move(ben, "e5");
        assertThat(anne.settle().received("notice")).hasSize(2);
        assertThat(ben.received("notice")).isEmpty();

        say(ben, "draw");
        say(anne, "draw");
        ben.await(where("/result/reason", "agreed"));
    }

    @Test
    void aBotsRefusalIsToldToo() {
        room = code(anne.expect("room", "{'type':'create','game':'chess','bot':'easy'}"));

        say(anne, "draw");

        assertHas(anne.last("notice"), "{'code':'draw_declined'}");
    }

    @Test
    void aRematchCanBeAskedForThreeTimes() {
        finish(BLITZ);
        for (int count = 0; count < 3; count++) {
            say(anne, "rematch");
            ben.expect("room", "{'type':'rematch','room':'%s','accept':false}", room);
        }

        assertHas(say(anne, "rematch"), "{'reason':'offered_already'}");
        assertHas(anne.last("notice"), "{'code':'rematch_declined'}");
        assertThat(rematch(ben, anne)).isNotEqualTo(room);
    }

    @Test
    void watchersAndOldLinksAreShownTheWayToTheRematch() {
        finish(BLITZ);
        WireClient cleo = server.guest("Cleo");
        say(cleo, "watch");

        String next = rematch(anne, ben);

        cleo.awaitLast("room", where("/rematch", next));
        restart();
        assertHas(say(server.sameAs(ben), "join"), "{'status':'over','rematch':'%s'}", next);
        assertHas(say(server.sameAs(cleo), "join"), "{'code':'room_full','reason':'over'}");
    }

    @Test
    void anOfferLapsesWhenItsMakerStartsAnotherGameOnAnyConnection() {
        finish(BLITZ);
        say(anne, "rematch");
        ben.awaitLast("room", where("/offers/rematch/0", 0));

        server.sameAs(anne).expect("room", "{'type':'create','game':'chess','bot':'easy'}");

        ben.awaitLast("room", told -> told.at("/offers/rematch").isEmpty());
        assertHas(say(ben, "rematch"), "{'offers':{'draw':[],'rematch':[1]}}");
    }

    @Test
    void aCorrespondenceOfferOutlastsItsMakersConnectionAndARestart() {
        finish(DAILY);
        say(anne, "rematch");
        anne.settle().hangUp();
        restart();
        anne = server.sameAs(anne);
        ben = server.sameAs(ben);

        assertHas(say(ben, "join"), "{'offers':{'draw':[],'rematch':[0]}}");
        say(ben, "rematch");

        String next = code(ben.await(where("/rematchOf", room)));
        assertHas(anne.last("activity"), "{'room':'%s','status':'playing','seat':1}", next);
    }

    @Test
    void chatWaitsForAFriendWhoIsAwayAndFollowsTheRematch() {
        start(DAILY);
        ben.hangUp();
        chat(anne, "Are you there?");
        WireClient cleo = server.guest("Cleo");
        say(cleo, "watch");
        assertHas(chat(cleo, "Try e4"), "{'watchersOnly':true,'guest':true}");
        cleo.settle();
        restart();
        anne = server.sameAs(anne);
        ben = server.sameAs(ben);
        cleo = server.sameAs(cleo);

        say(ben, "join");
        say(cleo, "watch");
        assertThat(logOf(ben)).containsExactly("Are you there?");
        assertThat(logOf(cleo)).containsExactly("Are you there?", "Try e4");

        say(anne, "join");
        say(anne, "resign");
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

        say(cleo, "watch");
        say(ben, "join");

        assertThat(cleo.settle().received("chatLog")).isEmpty();
        assertThat(logOf(ben)).hasSize(50).startsWith("line 10").endsWith("line 59");
        server.close();
        time.advance(Duration.ofDays(31));
        serve();
        server.guest("Dora"); // This write follows that of the sweep.
        ben = server.sameAs(ben);
        say(ben, "join");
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
        renamed.expect(
                "welcome",
                "{'type':'hello','protocol':1,'name':'Annie','token':%s}",
                anne.last("welcome").path("token"));

        say(renamed, "join");

        ben.awaitLast("room", where("/players/0/name", "Annie"));
        assertThat(renamed.settle().received("activity")).isEmpty();
        restart();
        assertHas(say(server.sameAs(ben), "join").at("/players/0"), "{'name':'Annie'}");
    }

    private void serve() {
        instance =
                Server.start(GameCatalog.installed(), time, store(), "--port=0", "--bot-delay=0", "--no-rate-limits");
        server = new TestServer(instance);
    }

    /** The server stops first, so that it does not see its players go. */
    private void restart() {
        instance.close();
        server.close();
        serve();
    }

    private void invite(String terms) {
        room = code(anne.expect("room", "{'type':'create','game':'chess',%s}", terms));
    }

    private void start(String terms) {
        invite(terms);
        assertHas(say(ben, "join"), "{'status':'playing'}");
    }

    private void open() {
        move(anne, "e4");
        move(ben, "e5");
    }

    private void finish(String terms) {
        start(terms);
        say(anne, "resign");
    }

    private String rematch(WireClient first, WireClient second) {
        assertHas(say(first, "rematch"), "{'type':'room'}");
        assertHas(say(second, "rematch"), "{'type':'room'}");
        return code(first.await(where("/rematchOf", room)));
    }

    private JsonNode say(WireClient client, String type) {
        return client.ask("{'type':'%s','room':'%s'}", type, room);
    }

    private JsonNode move(WireClient client, String text) {
        return client.expect("update", "{'type':'move','room':'%s','move':{'kind':'move','text':'%s'}}", room, text);
    }

    private JsonNode chat(WireClient client, String text) {
        return client.expect("chat", "{'type':'chat','room':'%s','text':'%s'}", room, text);
    }

    private static List<String> logOf(WireClient client) {
        return client.last("chatLog").findValuesAsString("text");
    }

    private void awaitListed(String... codes) {
        await().pollDelay(Duration.ZERO)
                .untilAsserted(() -> assertThat(
                                WireClient.json("%s", server.get("/api/rooms").body())
                                        .findValuesAsString("room"))
                        .containsExactly(codes));
    }
}
