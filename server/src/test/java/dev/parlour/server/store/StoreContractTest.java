package dev.parlour.server.store;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.MINI;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.WireClient.where;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.server.testing.CountingGame;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.TwoPlayerRoom;
import dev.parlour.server.wire.WireClient;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What a server must do on either database, seen through its sockets. */
class StoreContractTest extends OnBothDatabases {
    /** Renames the tables that moves and the writer's heartbeat need, so that all writes fail, or renames them back. */
    private void breakWrites(boolean broken) {
        for (String table : List.of("journal", "uptime")) {
            store.execute((broken ? "ALTER TABLE %1$s RENAME TO %1$s_away" : "ALTER TABLE %1$s_away RENAME TO %1$s")
                    .formatted(table));
        }
    }

    @BeforeEach
    void start() {
        store.serve(Catalog.installed());
    }

    private void restart() {
        store.close();
        store.time.advance(ofHours(5));
        store.serve(Catalog.installed());
    }

    private WireClient account(String name) {
        WireClient wire = store.clients.guest(name);
        wire.expect("welcome", "{'type':'register','name':'%s','password':'yo ho ho'}", name);
        return wire;
    }

    private static TwoPlayerRoom paired(WireClient one, WireClient other, String more) {
        one.expect("queued", "{'type':'queue',%s%s}", MINI, more);
        other.expect("queued", "{'type':'queue',%s%s}", MINI, more);
        return TwoPlayerRoom.of(code(one.awaitLast("room", where("/status", "playing"))), one, other);
    }

    private static int seatOf(WireClient wire, TwoPlayerRoom game) {
        return game.seats().indexOf(wire);
    }

    @Test
    void aGameGoesOnAfterARestartAsItStood() {
        TwoPlayerRoom game = store.clients.firing();
        var before = game.snapshot();

        store.server.close();
        assertHas(game.seat(0).last("notice"), "{'code':'restarting'}");
        restart();

        assertHas(store.clients.sameAs(game.seat(0)).last("welcome"), "{'rooms':['%s']}", game.code());
        TwoPlayerRoom again = store.clients.resume(game);
        assertThat(List.of(again.update(0), again.update(1)))
                .extracting(update -> update.path("view"))
                .containsExactly(game.update(0).path("view"), game.update(1).path("view"));
        assertThat(again.snapshot()).isEqualTo(before);
        assertHas(again.playOut(1), "{'winner':1}");
    }

    @Test
    void aWaitingRoomAndItsKeyOutlastARestart() {
        WireClient anne = store.clients.guest("Anne");
        String create = "{'type':'create',%s,'key':'k'}";
        String room = code(anne.expect("room", create, MINI));

        restart();

        assertHas(store.clients.sameAs(anne).ask(create, MINI), "{'room':'%s','status':'waiting'}", room);
        assertHas(store.clients.guest("Ben").ask("{'type':'join','room':'%s'}", room), "{'status':'playing'}");
    }

    @Test
    void aBotPlaysOnAfterARestart() {
        WireClient anne = store.clients.guest("Anne");
        String room = code(anne.expect("room", "{'type':'create',%s,'bot':'easy'}", MINI));
        anne.expect("update", "{'type':'move','room':'%s','move':{'kind':'autoPlace'}}", room);
        restart();

        WireClient again = store.rejoin(anne, room);
        again.awaitLast("update", where("/view/phase", "firing").and(where("/toMove/0", 0)));
        long seq = again.expect("update", "{'type':'move','room':'%s','move':%s}", room, TwoPlayerRoom.fire("A1"))
                .path("seq")
                .asLong();

        assertHas(again.await(update -> update.path("seq").asLong(0) == seq + 1), "{'toMove':[0]}");
    }

    @Test
    void timeUsedIsKeptAndDowntimeIsChargedToNobody() {
        TwoPlayerRoom game = paired(store.clients.guest("Anne"), store.clients.guest("Ben"), ",'clock':{'initial':60}")
                .placeFleets();
        int shooter = game.toMove();
        store.time.advance(ofSeconds(20));

        restart();

        TwoPlayerRoom again = store.clients.resume(game);
        assertThat(again.update(0).path("clocks").path(shooter).asLong()).isEqualTo(40_000);
        assertThat(again.update(0).path("clocks").path(1 - shooter).asLong()).isEqualTo(60_000);
    }

    @Test
    void aRestoredRoomsClockRunsOutWithNobodyConnected() {
        TwoPlayerRoom game = paired(store.clients.guest("Anne"), store.clients.guest("Ben"), ",'clock':{'initial':30}")
                .placeFleets();
        int shooter = game.toMove();
        restart();

        store.time.advance(ofSeconds(31));

        await().until(() -> store.clients.get("/api/replays/" + game.code()).statusCode() == 200);
        assertHas(
                store.get("/api/replays/" + game.code()).path("result"),
                "{'winner':%d,'reason':'timeout'}",
                1 - shooter);
    }

    @Test
    void whileWritesFailNothingUnsavedIsShownAndPlayGoesOnAfterwards() {
        TwoPlayerRoom game = store.clients.firing();
        int shooter = game.toMove();
        long seq = game.update(0).path("seq").asLong();
        breakWrites(true);
        if (store.url.startsWith("jdbc:sqlite")) {
            // Its moves go to the move log, and so are saved until the heartbeat finds the database broken.
            await().until(() -> store.clients.get("/readyz").statusCode() == 503);
        }

        assertError(game.attempt(shooter, TwoPlayerRoom.fire("A4")), "unavailable");
        await().until(() -> store.clients.get("/readyz").statusCode() == 503);
        assertThat(store.clients.get("/healthz").statusCode()).isEqualTo(200);
        store.time.advance(ofHours(1));
        assertThat(game.seat(1 - shooter).settle().last("update").path("seq").asLong())
                .isEqualTo(seq);

        breakWrites(false);
        await().until(() -> store.clients.get("/readyz").statusCode() == 200);
        await().until(() -> {
            store.time.advance(ofSeconds(1));
            return game.attempt(shooter, TwoPlayerRoom.fire("A4"))
                    .path("type")
                    .asString()
                    .equals("update");
        });
        assertHas(game.update(shooter), "{'seq':%d,'result':null}", seq + 1);
    }

    @Test
    void aRatedGameChangesBothRatingsOnceAndBecomesOneRecord() {
        WireClient anne = account("Anne");
        TwoPlayerRoom game = paired(anne, store.clients.guest("Ben"), "").placeFleets();
        int winner = seatOf(anne, game);
        assertThat(store.clients.get("/api/replays/" + game.code()).statusCode())
                .isEqualTo(404);
        game.playOut(winner);

        JsonNode players = anne.awaitLast("room", where("/status", "over")).path("players");
        assertHas(players.path(winner), "{'rating':1662,'ratingChange':162,'guest':false}");
        assertHas(players.path(1 - winner), "{'rating':1338,'ratingChange':-162,'guest':true}");
        assertThat(store.column("SELECT room FROM journal")).isEmpty();
        restart();
        store.clients.resume(game);

        assertHas(
                store.get("/api/players/anne"),
                "{'ratings':[{'game':'battleship','rating':1662,'deviation':290,'wins':1,'draws':0,'losses':0,'provisional':true}]}");
        assertHas(
                store.get("/api/leaderboard/battleship"),
                "{'ratings':[{'rank':1,'name':'Anne','bot':false,'rating':1662,'deviation':290,'games':1,'provisional':true}]}");
        JsonNode replay = store.get("/api/replays/" + game.code().toLowerCase(Locale.ROOT));
        assertHas(
                replay,
                "{'version':1,'commitment':%s,'result':%s}",
                anne.last("room").path("commitment"),
                anne.last("update").path("result"));
        assertThat(replay.toString())
                .doesNotContain(anne.last("welcome").at("/player/id").asString());
    }

    @Test
    void anAbortedGameAndAnUnratedOneLeaveRatingsAlone() {
        WireClient anne = account("Anne");
        WireClient ben = account("Ben");
        TwoPlayerRoom unrated = paired(anne, ben, ",'rated':false");
        unrated.request(0, "resign");
        List.of(anne, ben).forEach(wire -> wire.awaitLast("room", where("/status", "over")));
        paired(anne, ben, "");

        store.time.advance(ofHours(1));

        anne.awaitLast("update", where("/result/reason", "aborted"));
        JsonNode page = store.get("/api/players/Anne");
        assertThat(page.path("ratings")).isEmpty();
        assertThat(page.path("games"))
                .hasSize(2)
                .allMatch(listing -> !listing.path("rated").asBoolean());
    }

    @Test
    void registeringKeepsAGuestsHistoryAndPutsItOnTheBoards() {
        WireClient anne = store.clients.guest("Someone");
        TwoPlayerRoom game = paired(anne, store.clients.guest("Ben"), "").placeFleets();
        game.playOut(seatOf(anne, game));
        assertHas(store.get("/api/leaderboard/battleship"), "{'ratings':[],'scores':[]}");

        anne.expect("welcome", "{'type':'register','name':'Anne <b>/&','password':'yo ho ho'}");

        JsonNode scores = store.get("/api/leaderboard/battleship").at("/scores/0");
        assertHas(scores, "{'category':'mini','level':null,'unit':'shots'}");
        assertHas(scores.at("/best/0"), "{'rank':1,'name':'Anne <b>/&','score':5,'room':'%s'}", game.code());
        assertHas(store.get("/api/players/anne%20%3Cb%3E%2F&").at("/games/0"), "{'room':'%s'}", game.code());
    }

    @Test
    void namesAreUniqueInAnyCaseAndSecretsAreStoredHashed() {
        JsonNode welcome = account("Ânne").last("welcome");
        WireClient other = store.clients.guest("Ânne");

        assertError(other.ask("{'type':'register','name':' âNNE ','password':'another'}"), "name_taken");
        assertError(other.ask("{'type':'register','name':'Ben','password':'x'}"), "bad_credentials");
        assertError(other.ask("{'type':'login','name':'Ânne','password':'another'}"), "bad_credentials");
        assertError(other.ask("{'type':'login','name':'Nobody','password':'yo ho ho'}"), "bad_credentials");
        assertHas(
                other.ask("{'type':'login','name':'ânne','password':'yo ho ho'}"),
                "{'player':%s}",
                welcome.path("player"));
        assertError(other.ask("{'type':'register','name':'Twice','password':'yo ho ho'}"), "bad_message");
        assertThat(store.column("SELECT password FROM player WHERE password IS NOT NULL"))
                .singleElement()
                .asString()
                .startsWith("$argon2id$");
        assertThat(store.column("SELECT hash FROM token"))
                .hasSize(3)
                .doesNotContain(welcome.path("token").asString());
    }

    @Test
    void loggingInAsAnotherGivesUpTheGuestsSeat() {
        account("Mary");
        TwoPlayerRoom game = store.clients.placing();

        game.seat(0).expect("welcome", "{'type':'login','name':'Mary','password':'yo ho ho'}");

        assertError(game.request(0, "resign"), "not_in_room");
        game.seat(1).awaitLast("room", where("/players/0/connected", false));
    }

    @Test
    void anUnlistedRoomIsFoundByItsCodeBeforeAndAfterItsEnd() {
        WireClient anne = store.clients.guest("Anne");
        String code = code(anne.expect("room", "{'type':'create',%s,'bot':'easy'}", MINI));

        JsonNode live = store.get("/api/rooms/" + code);
        anne.expect("update", "{'type':'resign','room':'%s'}", code);

        assertThat(live.path("status").asString()).isEqualTo("playing");
        assertThat(live.toString()).contains("Anne").doesNotContain("seed");
        assertThat(store.get("/api/rooms/" + code).path("status").asString()).isEqualTo("over");
    }

    @Test
    void onlyListedRoomsAreListedAndPagesFollowOneAnother() {
        WireClient anne = store.clients.guest("Anne");
        TestServer.open(anne);
        List<String> listed = Stream.generate(() -> {
                    store.time.advance(ofSeconds(1));
                    return code(anne.expect("room", "{'type':'create',%s,'listed':true}", MINI));
                })
                .limit(3)
                .toList();

        JsonNode first = store.get("/api/rooms?size=2&game=battleship");
        JsonNode second = store.get("/api/rooms?size=2&page=2");

        assertThat(first.path("rooms").findValuesAsString("room")).containsExactly(listed.get(2), listed.get(1));
        assertThat(second.path("rooms").findValuesAsString("room")).containsExactly(listed.get(0));
        assertThat(List.of(first, second))
                .extracting(page -> page.path("more").asBoolean())
                .containsExactly(true, false);
        assertThat(first.toString()).doesNotContain("seed");
        assertThat(Stream.of(
                        "rooms?page=0",
                        "rooms?size=x",
                        "leaderboard/go",
                        "players/%27%20OR%201=1",
                        "players/%00",
                        "replays/x"))
                .extracting(path -> store.clients.get("/api/" + path).statusCode())
                .containsExactly(400, 400, 404, 404, 404, 404);
    }

    @Test
    void unreadableRoomsAreSetAsideRefusedOnesWaitAndTheOthersGoOn() {
        List<TwoPlayerRoom> games =
                Stream.generate(store.clients::firing).limit(4).toList();

        store.server.close();
        store.execute(
                "UPDATE journal SET entry = '{\"kind\":' WHERE room = ? AND n = 3",
                games.get(0).code());
        store.execute(
                "DELETE FROM journal WHERE room = ? AND n = 2", games.get(1).code());
        store.execute(
                "UPDATE journal SET entry = replace(entry, 'cruiser', 'canoe') WHERE room = ?",
                games.get(2).code());

        restart();

        await().until(() ->
                store.column("SELECT code FROM room WHERE suspended IS NULL").size() == 1);
        assertThat(store.column("SELECT code FROM damaged JOIN journal ON room = code WHERE entry LIKE '%opened%'"))
                .containsExactlyInAnyOrder(games.get(0).code(), games.get(1).code());
        assertThat(store.column("SELECT code FROM room WHERE suspended LIKE '%Moved entry%'"))
                .containsExactly(games.get(2).code());
        assertHas(store.clients.resume(games.get(3)).playOut(0), "{'winner':0}");
    }

    @Test
    void aRoomWhoseGameIsAbsentWaitsForIt() {
        TwoPlayerRoom game = store.clients.firing();
        store.serve(new Catalog(List.of(new CountingGame())));
        assertError(store.clients.sameAs(game.seat(0)).ask("{'type':'join','room':'%s'}", game.code()), "unknown_game");

        restart();

        assertHas(store.clients.resume(game).playOut(0), "{'winner':0}");
    }

    @Test
    void aSecondServerIsRefused() {
        assertThatThrownBy(() -> Server.start("--port=0", store.flag))
                .isInstanceOf(CannotOpenStoreException.class)
                .hasMessageStartingWith("Another server is using");
    }

    @Test
    void dataFromANewerVersionIsRefused() {
        store.server.close();
        store.execute("""
                INSERT INTO flyway_schema_history
                    (installed_rank, version, description, type, script, installed_by, execution_time, success)
                VALUES (999, '999', 'future', 'SQL', 'V999__future.sql', 'test', 0, TRUE)""");

        assertThatThrownBy(() -> Server.start("--port=0", store.flag))
                .isInstanceOf(CannotOpenStoreException.class)
                .hasMessageContaining("is from a newer Parlour");
    }
}
