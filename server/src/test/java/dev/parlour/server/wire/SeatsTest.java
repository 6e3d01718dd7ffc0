package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.type;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Who has a seat, through races, lost connections and returns. */
class SeatsTest extends WireTestBase {
    private static final String JOIN = "{'type':'join','room':'%s'}";

    @Test
    void aPlayerComesBackWithTheTokenAndFinishesTheGame() {
        TwoPlayerRoom game = server.firing();
        JsonNode view = game.update(0).path("view");
        game.seat(0).close();
        game.seat(1).awaitLast("room", where("/players/0/connected", false));

        WireClient anne = server.sameAs(game.seat(0));
        TwoPlayerRoom resumed = game.rejoin(0, anne);

        JsonNode player = game.seat(0).last("welcome").path("player");
        assertHas(anne.last("welcome"), "{'player':%s,'rooms':['%s']}", player, game.code());
        assertHas(resumed.update(0), "{'turn':2,'view':%s}", view);
        game.seat(1).awaitLast("room", where("/players/0/connected", true));
        assertHas(resumed.playOut(0), "{'winner':0}");
    }

    @Test
    void theOldSocketClosingAfterAResumeDoesNotTakeTheSeatAway() {
        TwoPlayerRoom game = server.firing();
        WireClient old = game.seat(0);
        TwoPlayerRoom resumed = game.rejoin(0, server.sameAs(old));
        assertHas(old.last("notice"), "{'code':'replaced','room':'%s'}", game.code());
        assertError(game.request(0, "resign"), "not_in_room");

        old.hangUp();

        assertHas(resumed.playOut(0), "{'winner':0,'reason':'fleet_sunk'}");
        assertHas(resumed.request(1, "join").at("/players/0"), "{'connected':true}");
        assertThat(resumed.seat(1).received("room")).noneMatch(where("/players/0/connected", false));
    }

    @Test
    void ofFiftyWhoRaceForOneSeatOneSits() {
        String room = TestServer.open(server.guest("Anne"));
        List<WireClient> racers =
                IntStream.range(0, 50).mapToObj(n -> server.guest("Racer " + n)).toList();

        List<Integer> ids = racers.stream().map(racer -> racer.post(JOIN, room)).toList();

        List<JsonNode> answers = IntStream.range(0, 50)
                .mapToObj(n -> racers.get(n).answer(ids.get(n)))
                .toList();
        assertThat(answers).filteredOn(where("/seat", 1)).hasSize(1);
        assertThat(answers).filteredOn(where("/code", "room_full")).hasSize(49);
    }

    @Test
    void aRoomIsGoneOnceItsOnlyPlayerLeaves() {
        WireClient anne = server.guest("Anne");
        String room = TestServer.open(anne);

        anne.expect("ok", "{'type':'leave','room':'%s'}", room);

        assertError(server.guest("Ben").ask(JOIN, room), "no_such_room");
    }

    @RepeatedTest(10)
    void aJoinAsTheLastPlayerLeavesGetsASeatOrNoRoom() {
        WireClient anne = server.guest("Anne");
        WireClient ben = server.guest("Ben");
        String room = TestServer.open(anne);

        int leave = anne.post("{'type':'leave','room':'%s'}", room);
        JsonNode answer = ben.ask(JOIN, room);

        assertHas(anne.answer(leave), "{'type':'ok'}");
        if (type("room").test(answer)) {
            assertHas(answer, "{'seat':1}");
            ben.awaitLast("update", update -> update.hasNonNull("result"));
        } else {
            assertError(answer, "no_such_room");
            assertError(ben.request("watch", room), "no_such_room");
        }
        assertHas(server.sameAs(ben).last("welcome"), "{'rooms':[]}");
    }

    @Test
    void joiningTwiceGivesTheSameSeatAndTheWholeView() {
        TwoPlayerRoom game = server.firing();
        WireClient ben = game.seat(1);
        JsonNode view = game.update(1).path("view");
        int updates = ben.received("update").size();

        assertHas(game.request(1, "join"), "{'seat':1}");

        assertThat(ben.settle().received("update")).hasSize(updates + 1);
        assertHas(game.update(1), "{'view':%s,'events':[]}", view);
        assertThat(ben.received("notice")).isEmpty();
    }

    @Test
    void aHostWhoJoinsTheirOwnRoomDoesNotTakeTheSecondSeat() {
        WireClient anne = server.guest("Anne");
        String room = TestServer.open(anne);

        assertHas(server.sameAs(anne).ask(JOIN, room), "{'seat':0,'status':'waiting'}");
    }
}
