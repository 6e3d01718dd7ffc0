package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.MINI;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.WireClient.type;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import org.awaitility.Awaitility;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Who is paired with whom, and how often. */
class QueueTest {
    private static final String QUEUE = "{'type':'queue'," + MINI + "}";

    @AutoClose
    private final TestServer tables = new TestServer();

    @Test
    void onlyTheSameOptionsArePairedAndDefaultsCountAsSaid() {
        WireClient mini = queued(tables.guest("Mini"));
        WireClient silent = tables.guest("Silent");
        WireClient explicit = tables.guest("Explicit");

        silent.expect("queued", "{'type':'queue','game':'battleship'}");
        explicit.expect("queued", "{'type':'queue','game':'battleship','options':{'board':'classic'},'rated':true}");

        assertThat(code(silent.last("room"))).isEqualTo(code(explicit.last("room")));
        assertThat(mini.settle().received("room")).isEmpty();
    }

    @Test
    void anyoneCanSeeWhoWaitsOnWhatTermsAndJoinThem() {
        queued(tables.guest("Anne"));
        awaitWaiting(1);
        WireClient ben = tables.guest("Ben");
        ben.expect("queued", "{'type':'queue',%s,'clock':{'perMove':30},'rated':false}", MINI);

        JsonNode waiting = awaitWaiting(2);
        assertHas(waiting.get(0), "{'game':'battleship','clock':null,'rated':true,'players':1}");
        ObjectNode terms = (ObjectNode) waiting.get(1);
        WireClient cleo = tables.guest("Cleo");
        cleo.expect("queued", "%s", terms.put("type", "queue").without("players"));

        assertThat(code(cleo.last("room"))).isEqualTo(code(ben.last("room")));
        assertHas(awaitWaiting(1).get(0), "{'clock':null}");
    }

    @Test
    void whoeverUnqueuesIsNotPaired() {
        WireClient anne = queued(tables.guest("Anne"));

        anne.expect("ok", "{'type':'unqueue'}");

        assertNobodyIsWaiting();
        assertThat(anne.settle().received("room")).isEmpty();
    }

    @Test
    void oneIdentityOnTwoSocketsGetsOneGameAndNotAgainstItself() {
        WireClient first = queued(tables.guest("Anne"));
        WireClient second = queued(tables.sameAs(first));
        assertHas(first.last("notice"), "{'code':'replaced'}");

        WireClient ben = queued(tables.guest("Ben"));

        String room = code(ben.last("room"));
        assertThat(code(second.last("room"))).isEqualTo(room);
        assertNobodyIsWaiting();
        assertThat(first.settle().received("room")).isEmpty();
        assertHas(tables.sameAs(first).last("welcome"), "{'rooms':['%s']}", room);
    }

    @Test
    void aRematchTakesItsPlayersOutOfTheQueue() {
        BattleshipRoom table = tables.firing();
        table.playOut(0);
        queued(table.seat(0));
        table.seat(1).expect("queued", "{'type':'queue','game':'battleship'}");
        table.seat(1).settle();

        table.seats().forEach(wire -> wire.post("{'type':'rematch','room':'%s'}", table.room()));

        String next = code(table.seat(0).await(where("/rematchOf", table.room())));
        BattleshipRoom.of(next, table.seat(0), table.seat(1));
        assertNobodyIsWaiting();
        for (WireClient wire : table.seats()) {
            assertHas(tables.sameAs(wire).last("welcome"), "{'rooms':['%s']}", next);
        }
    }

    @Test
    void twoWhomTheQueueHasJustPairedGetNoRematchAsWell() {
        BattleshipRoom table = tables.firing();
        table.playOut(0);
        table.say(0, "rematch");
        table.seats().forEach(QueueTest::queued);
        String paired = code(table.seat(1)
                .await(type("room").and(where("/room", table.room()).negate())));

        table.say(1, "rematch");

        for (WireClient wire : table.seats()) {
            assertHas(tables.sameAs(wire.settle()).last("welcome"), "{'rooms':['%s']}", paired);
        }
    }

    private JsonNode awaitWaiting(int terms) {
        return Awaitility.await()
                .until(
                        () -> WireClient.json("%s", tables.get("/api/queue").body())
                                .path("waiting"),
                        waiting -> waiting.size() == terms);
    }

    private static WireClient queued(WireClient wire) {
        wire.expect("queued", QUEUE);
        return wire.settle();
    }

    /** Anyone still in the queue would be paired with the first of these two. */
    private void assertNobodyIsWaiting() {
        WireClient one = queued(tables.guest("Yan"));
        WireClient other = queued(tables.guest("Zoe"));
        assertThat(one.last("room").path("players").findValuesAsString("name")).containsExactlyInAnyOrder("Yan", "Zoe");
        assertThat(code(other.last("room"))).isEqualTo(code(one.last("room")));
    }
}
