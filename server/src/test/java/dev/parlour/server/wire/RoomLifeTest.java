package dev.parlour.server.wire;

import static dev.parlour.server.wire.BattleshipRoom.fire;
import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.MINI;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What people do in a room besides moving. */
class RoomLifeTest {
    @AutoClose
    private final TestServer tables = new TestServer();

    @Test
    void aWatcherFollowsTheGameButTakesNoPart() {
        BattleshipRoom table = tables.firing();
        WireClient watcher = tables.watcher("Wendy", table);
        assertHas(watcher.last("room"), "{'seat':null,'watchers':1}");
        table.seat(0).awaitLast("room", where("/watchers", 1));

        assertError(watcher.ask("{'type':'move','room':'%s','move':%s}", table.room(), fire("A1")), "not_in_room");
        assertError(watcher.ask("{'type':'resign','room':'%s'}", table.room()), "not_in_room");
        table.playOut(1);

        watcher.awaitLast("update", where("/result/winner", 1));
    }

    @Test
    void watchersChatAmongThemselvesUntilTheGameIsOver() {
        BattleshipRoom table = tables.firing();
        WireClient wendy = tables.watcher("Wendy", table);
        WireClient will = tables.watcher("Will", table);
        String chat = "{'type':'chat','room':'" + table.room() + "','text':'%s'}";

        wendy.expect("chat", chat, "try B4");
        table.seat(0).expect("chat", chat, "¡Suerte! <b>🙂</b>");
        table.say(0, "resign");
        wendy.expect("chat", chat, "well played");

        assertHas(will.await(where("/text", "try B4")), "{'from':'Wendy','seat':null}");
        assertHas(will.await(where("/from", "Anne")), "{'seat':0}");
        table.seat(1).await(where("/text", "well played"));
        assertThat(table.seat(1).received("chat"))
                .extracting(line -> line.path("text").stringValue())
                .containsExactly("¡Suerte! <b>🙂</b>", "well played");
    }

    @Test
    void resigningLoses() {
        BattleshipRoom table = tables.firing();

        assertHas(table.say(1, "resign").path("result"), "{'winner':0,'reason':'resigned'}");
        assertHas(table.seat(0).awaitLast("update", where("/result/winner", 0)), "{'toMove':[]}");
    }

    @Test
    void leavingARunningGameResignsIt() {
        BattleshipRoom table = tables.firing();

        assertHas(table.say(0, "leave"), "{'type':'ok'}");

        JsonNode end = table.seat(1).awaitLast("update", update -> update.hasNonNull("result"));
        assertHas(end.path("result"), "{'winner':1,'reason':'resigned'}");
        assertHas(tables.sameAs(table.seat(0)).last("welcome"), "{'rooms':[]}");
    }

    @Test
    void aDrawNeedsBothPlayers() {
        BattleshipRoom table = tables.firing();

        assertHas(table.say(0, "draw"), "{'status':'playing','offers':{'draw':[0],'rematch':[]}}");
        table.seat(1).awaitLast("room", where("/offers/draw/0", 0));
        table.say(1, "draw");

        JsonNode end = table.seat(0).awaitLast("update", update -> update.hasNonNull("result"));
        assertHas(end.path("result"), "{'winner':null,'reason':'agreed'}");
    }

    @Test
    void aDeclinedDrawIsOffTheTable() {
        BattleshipRoom table = tables.firing();
        table.say(0, "draw");

        JsonNode declined = table.seat(1).ask("{'type':'draw','room':'%s','accept':false}", table.room());

        assertHas(declined.path("offers"), "{'draw':[]}");
        assertHas(table.say(1, "draw"), "{'status':'playing','offers':{'draw':[1],'rematch':[]}}");
    }

    @Test
    void aRematchIsANewRoomWithANewSeedAndTheSeatsRotated() {
        BattleshipRoom first = tables.firing();
        first.playOut(0);
        JsonNode offered = first.say(0, "rematch");
        assertHas(offered.path("offers"), "{'rematch':[0]}");

        first.say(1, "rematch");

        JsonNode room = first.seat(0).await(where("/rematchOf", first.room()));
        assertHas(room, "{%s,'seat':1}", MINI);
        assertThat(code(room)).isNotEqualTo(first.room());
        assertThat(room.path("commitment").stringValue())
                .isNotEqualTo(offered.path("commitment").stringValue());
        assertHas(
                BattleshipRoom.of(code(room), first.seat(0), first.seat(1))
                        .placeFleets()
                        .playOut(0),
                "{'winner':0}");
    }

    @Test
    void theServersBotAlwaysAcceptsARematch() {
        WireClient anne = tables.guest("Anne");
        String room = code(anne.ask("{'type':'create',%s,'bot':'easy'}", MINI));
        anne.expect("update", "{'type':'resign','room':'%s'}", room);

        anne.expect("room", "{'type':'rematch','room':'%s'}", room);

        JsonNode next = anne.await(where("/rematchOf", room));
        assertHas(next, "{'seat':1}");
        assertHas(next.at("/players/0"), "{'level':'easy'}");
    }

    @Test
    void aRematchTakesTheChatAlongAndIsMadeKnownToWatchersAndOtherConnections() {
        BattleshipRoom table = tables.placing();
        WireClient watcher = tables.watcher("Wendy", table);
        WireClient elsewhere = tables.sameAs(table.seat(0));
        table.seat(0).expect("chat", "{'type':'chat','room':'%s','text':'Good luck'}", table.room());
        table.say(0, "resign");

        table.say(0, "rematch");
        table.say(1, "rematch");

        String next = code(table.seat(0).await(where("/rematchOf", table.room())));
        watcher.awaitLast("room", where("/rematch", next));
        assertHas(elsewhere.await(where("/room", next)), "{'type':'activity','status':'playing','seat':1}");
        assertHas(table.seat(1).last("chatLog").at("/lines/0"), "{'room':'%s','seat':1,'text':'Good luck'}", next);
        assertThat(table.seat(0).settle().received("activity")).isEmpty();
    }
}
