package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.MINI;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.TwoPlayerRoom.fire;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What people do in a room besides moving. */
class RoomActionsTest extends WireTestBase {
    @Test
    void aWatcherFollowsTheGameButTakesNoPart() {
        TwoPlayerRoom game = server.firing();
        WireClient watcher = server.watcher("Wendy", game);
        assertHas(watcher.last("room"), "{'seat':null,'watchers':1}");
        game.seat(0).awaitLast("room", where("/watchers", 1));

        assertError(watcher.ask("{'type':'move','room':'%s','move':%s}", game.code(), fire("A1")), "not_in_room");
        assertError(watcher.request("resign", game.code()), "not_in_room");
        game.playOut(1);

        watcher.awaitLast("update", where("/result/winner", 1));
    }

    @Test
    void watchersChatAmongThemselvesUntilTheGameIsOver() {
        TwoPlayerRoom game = server.firing();
        WireClient wendy = server.watcher("Wendy", game);
        WireClient will = server.watcher("Will", game);
        String chat = "{'type':'chat','room':'" + game.code() + "','text':'%s'}";

        wendy.expect("chat", chat, "try B4");
        game.seat(0).expect("chat", chat, "¡Suerte! <b>🙂</b>");
        game.request(0, "resign");
        wendy.expect("chat", chat, "well played");

        assertHas(will.await(where("/text", "try B4")), "{'from':'Wendy','seat':null}");
        assertHas(will.await(where("/from", "Anne")), "{'seat':0}");
        game.seat(1).await(where("/text", "well played"));
        assertThat(game.seat(1).received("chat"))
                .extracting(line -> line.path("text").stringValue())
                .containsExactly("¡Suerte! <b>🙂</b>", "well played");
    }

    @Test
    void resigningLoses() {
        TwoPlayerRoom game = server.firing();

        assertHas(game.request(1, "resign").path("result"), "{'winner':0,'reason':'resigned'}");
        assertHas(game.seat(0).awaitLast("update", where("/result/winner", 0)), "{'toMove':[]}");
    }

    @Test
    void leavingARunningGameResignsIt() {
        TwoPlayerRoom game = server.firing();

        assertHas(game.request(0, "leave"), "{'type':'ok'}");

        assertHas(game.seat(1).awaitResult(), "{'winner':1,'reason':'resigned'}");
        assertHas(server.sameAs(game.seat(0)).last("welcome"), "{'rooms':[]}");
    }

    @Test
    void aDrawNeedsBothPlayers() {
        TwoPlayerRoom game = server.firing();

        assertHas(game.request(0, "draw"), "{'status':'playing','offers':{'draw':[0],'rematch':[]}}");
        game.seat(1).awaitLast("room", where("/offers/draw/0", 0));
        game.request(1, "draw");

        assertHas(game.seat(0).awaitResult(), "{'winner':null,'reason':'agreed'}");
    }

    @Test
    void aDeclinedDrawOfferIsRemoved() {
        TwoPlayerRoom game = server.firing();
        game.request(0, "draw");

        JsonNode declined = game.seat(1).ask("{'type':'draw','room':'%s','accept':false}", game.code());

        assertHas(declined.path("offers"), "{'draw':[]}");
        assertHas(game.request(1, "draw"), "{'status':'playing','offers':{'draw':[1],'rematch':[]}}");
    }

    @Test
    void aRematchIsANewRoomWithANewSeedAndTheSeatsRotated() {
        TwoPlayerRoom first = server.firing();
        first.playOut(0);
        JsonNode offered = first.request(0, "rematch");
        assertHas(offered.path("offers"), "{'rematch':[0]}");

        first.request(1, "rematch");

        JsonNode room = first.seat(0).await(where("/rematchOf", first.code()));
        assertHas(room, "{%s,'seat':1}", MINI);
        assertThat(code(room)).isNotEqualTo(first.code());
        assertThat(room.path("commitment").stringValue())
                .isNotEqualTo(offered.path("commitment").stringValue());
        assertHas(
                TwoPlayerRoom.of(code(room), first.seat(0), first.seat(1))
                        .placeFleets()
                        .playOut(0),
                "{'winner':0}");
    }

    @Test
    void theServersBotAlwaysAcceptsARematch() {
        WireClient anne = server.guest("Anne");
        String room = code(anne.ask("{'type':'create',%s,'bot':'easy'}", MINI));
        anne.expect("update", "{'type':'resign','room':'%s'}", room);

        anne.expect("room", "{'type':'rematch','room':'%s'}", room);

        JsonNode next = anne.await(where("/rematchOf", room));
        assertHas(next, "{'seat':1}");
        assertHas(next.at("/players/0"), "{'level':'easy'}");
    }

    @Test
    void aRematchTakesTheChatAlongAndIsMadeKnownToWatchersAndOtherConnections() {
        TwoPlayerRoom game = server.placing();
        WireClient watcher = server.watcher("Wendy", game);
        WireClient elsewhere = server.sameAs(game.seat(0));
        game.seat(0).expect("chat", "{'type':'chat','room':'%s','text':'Good luck'}", game.code());
        game.request(0, "resign");

        game.request(0, "rematch");
        game.request(1, "rematch");

        String next = code(game.seat(0).await(where("/rematchOf", game.code())));
        watcher.awaitLast("room", where("/rematch", next));
        assertHas(elsewhere.await(where("/room", next)), "{'type':'activity','status':'playing','seat':1}");
        assertHas(game.seat(1).last("chatLog").at("/lines/0"), "{'room':'%s','seat':1,'text':'Good luck'}", next);
        assertThat(game.seat(0).settle().received("activity")).isEmpty();
    }
}
