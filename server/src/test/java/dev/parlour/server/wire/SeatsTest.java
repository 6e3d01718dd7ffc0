package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.type;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Who has a seat, through races, lost connections and returns. */
class SeatsTest {
    private static final String JOIN = "{'type':'join','room':'%s'}";

    @AutoClose
    private final TestServer tables = new TestServer();

    @Test
    void aPlayerComesBackWithTheTokenAndFinishesTheGame() {
        BattleshipRoom table = tables.firing();
        JsonNode view = table.update(0).path("view");
        table.seat(0).close();
        table.seat(1).awaitLast("room", where("/players/0/connected", false));

        WireClient anne = tables.sameAs(table.seat(0));
        BattleshipRoom resumed = table.rejoin(0, anne);

        JsonNode player = table.seat(0).last("welcome").path("player");
        assertHas(anne.last("welcome"), "{'player':%s,'rooms':['%s']}", player, table.room());
        assertHas(resumed.update(0), "{'turn':2,'view':%s}", view);
        table.seat(1).awaitLast("room", where("/players/0/connected", true));
        assertHas(resumed.playOut(0), "{'winner':0}");
    }

    @Test
    void theOldSocketClosingAfterAResumeDoesNotTakeTheSeatAway() {
        BattleshipRoom table = tables.firing();
        WireClient old = table.seat(0);
        BattleshipRoom resumed = table.rejoin(0, tables.sameAs(old));
        assertHas(old.last("notice"), "{'code':'replaced','room':'%s'}", table.room());
        assertError(table.say(0, "resign"), "not_in_room");

        old.hangUp();

        assertHas(resumed.playOut(0), "{'winner':0,'reason':'fleet_sunk'}");
        assertHas(resumed.say(1, "join").at("/players/0"), "{'connected':true}");
        assertThat(resumed.seat(1).received("room")).noneMatch(where("/players/0/connected", false));
    }

    @Test
    void ofFiftyWhoRaceForOneSeatOneSits() {
        String room = TestServer.open(tables.guest("Anne"));
        List<WireClient> racers =
                IntStream.range(0, 50).mapToObj(n -> tables.guest("Racer " + n)).toList();

        List<Integer> ids = racers.stream().map(racer -> racer.post(JOIN, room)).toList();

        List<JsonNode> answers = IntStream.range(0, 50)
                .mapToObj(n -> racers.get(n).answer(ids.get(n)))
                .toList();
        assertThat(answers).filteredOn(where("/seat", 1)).hasSize(1);
        assertThat(answers).filteredOn(where("/code", "room_full")).hasSize(49);
    }

    @Test
    void aRoomIsGoneOnceItsOnlyPlayerLeaves() {
        WireClient anne = tables.guest("Anne");
        String room = TestServer.open(anne);

        anne.expect("ok", "{'type':'leave','room':'%s'}", room);

        assertError(tables.guest("Ben").ask(JOIN, room), "no_such_room");
    }

    @RepeatedTest(10)
    void aJoinAsTheLastPlayerLeavesGetsASeatOrNoRoom() {
        WireClient anne = tables.guest("Anne");
        WireClient ben = tables.guest("Ben");
        String room = TestServer.open(anne);

        int leave = anne.post("{'type':'leave','room':'%s'}", room);
        JsonNode answer = ben.ask(JOIN, room);

        assertHas(anne.answer(leave), "{'type':'ok'}");
        if (type("room").test(answer)) {
            assertHas(answer, "{'seat':1}");
            ben.awaitLast("update", update -> update.hasNonNull("result"));
        } else {
            assertError(answer, "no_such_room");
            assertError(ben.ask("{'type':'watch','room':'%s'}", room), "no_such_room");
        }
        assertHas(tables.sameAs(ben).last("welcome"), "{'rooms':[]}");
    }

    @Test
    void joiningTwiceGivesTheSameSeatAndTheWholeView() {
        BattleshipRoom table = tables.firing();
        WireClient ben = table.seat(1);
        JsonNode view = table.update(1).path("view");
        int updates = ben.received("update").size();

        assertHas(table.say(1, "join"), "{'seat':1}");

        assertThat(ben.settle().received("update")).hasSize(updates + 1);
        assertHas(table.update(1), "{'view':%s,'events':[]}", view);
        assertThat(ben.received("notice")).isEmpty();
    }

    @Test
    void aHostWhoJoinsTheirOwnRoomDoesNotTakeTheSecondSeat() {
        WireClient anne = tables.guest("Anne");
        String room = TestServer.open(anne);

        assertHas(tables.sameAs(anne).ask(JOIN, room), "{'seat':0,'status':'waiting'}");
    }
}
