package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.MINI;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.WireClient.type;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Who is paired with whom, and how often. */
class QueueTest extends WireTestBase {
    private static final String QUEUE = "{'type':'queue'," + MINI + "}";

    @Test
    void onlyTheSameOptionsArePairedAndDefaultsCountAsSaid() {
        WireClient mini = queued(server.guest("Mini"));
        WireClient silent = server.guest("Silent");
        WireClient explicit = server.guest("Explicit");

        silent.expect("queued", "{'type':'queue','game':'battleship'}");
        explicit.expect("queued", "{'type':'queue','game':'battleship','options':{'board':'classic'},'rated':true}");

        assertThat(code(silent.last("room"))).isEqualTo(code(explicit.last("room")));
        assertThat(mini.settle().received("room")).isEmpty();
    }

    @Test
    void anyoneCanSeeWhoWaitsOnWhatTermsAndJoinThem() {
        queued(server.guest("Anne"));
        awaitWaiting(1);
        WireClient ben = server.guest("Ben");
        ben.expect("queued", "{'type':'queue',%s,'clock':{'perMove':30},'rated':false}", MINI);

        JsonNode waiting = awaitWaiting(2);
        assertHas(waiting.get(0), "{'game':'battleship','clock':null,'rated':true,'players':1}");
        ObjectNode terms = (ObjectNode) waiting.get(1);
        WireClient cleo = server.guest("Cleo");
        cleo.expect("queued", "%s", terms.put("type", "queue").without("players"));

        assertThat(code(cleo.last("room"))).isEqualTo(code(ben.last("room")));
        assertHas(awaitWaiting(1).get(0), "{'clock':null}");
    }

    @Test
    void whoeverUnqueuesIsNotPaired() {
        WireClient anne = queued(server.guest("Anne"));

        anne.expect("ok", "{'type':'unqueue'}");

        assertNobodyIsWaiting();
        assertThat(anne.settle().received("room")).isEmpty();
    }

    @Test
    void oneIdentityOnTwoSocketsGetsOneGameAndNotAgainstItself() {
        WireClient first = queued(server.guest("Anne"));
        WireClient second = queued(server.sameAs(first));
        assertHas(first.last("notice"), "{'code':'replaced'}");

        WireClient ben = queued(server.guest("Ben"));

        String room = code(ben.last("room"));
        assertThat(code(second.last("room"))).isEqualTo(room);
        assertNobodyIsWaiting();
        assertThat(first.settle().received("room")).isEmpty();
        assertHas(server.sameAs(first).last("welcome"), "{'rooms':['%s']}", room);
    }

    @Test
    void aRematchTakesItsPlayersOutOfTheQueue() {
        TwoPlayerRoom game = server.firing();
        game.playOut(0);
        queued(game.seat(0));
        game.seat(1).expect("queued", "{'type':'queue','game':'battleship'}");
        game.seat(1).settle();

        game.seats().forEach(client -> client.post("{'type':'rematch','room':'%s'}", game.code()));

        String next = code(game.seat(0).await(where("/rematchOf", game.code())));
        TwoPlayerRoom.of(next, game.seat(0), game.seat(1));
        assertNobodyIsWaiting();
        for (WireClient client : game.seats()) {
            assertHas(server.sameAs(client).last("welcome"), "{'rooms':['%s']}", next);
        }
    }

    @Test
    void twoWhomTheQueueHasJustPairedGetNoRematchAsWell() {
        TwoPlayerRoom game = server.firing();
        game.playOut(0);
        game.request(0, "rematch");
        game.seats().forEach(QueueTest::queued);
        String paired = code(game.seat(1)
                .await(type("room").and(where("/room", game.code()).negate())));

        game.request(1, "rematch");

        for (WireClient client : game.seats()) {
            assertHas(server.sameAs(client.settle()).last("welcome"), "{'rooms':['%s']}", paired);
        }
    }

    private JsonNode awaitWaiting(int terms) {
        return Awaitility.await()
                .until(() -> server.json("/api/queue").path("waiting"), waiting -> waiting.size() == terms);
    }

    private static WireClient queued(WireClient client) {
        client.expect("queued", QUEUE);
        return client.settle();
    }

    /** Anyone still in the queue would be paired with the first of these two. */
    private void assertNobodyIsWaiting() {
        WireClient one = queued(server.guest("Yan"));
        WireClient other = queued(server.guest("Zoe"));
        assertThat(one.last("room").path("players").findValuesAsString("name")).containsExactlyInAnyOrder("Yan", "Zoe");
        assertThat(code(other.last("room"))).isEqualTo(code(one.last("room")));
    }

    @Test
    void fourFillATableOfSpades() {
        SpadesTable table = SpadesTable.queue(server, List.of("Anne", "Ben", "Cleo", "Dan"));

        assertHas(table.seat(0).last("room"), "{'status':'playing','rated':true}");
        assertThat(table.seat(0).last("room").path("players").findValuesAsString("name"))
                .containsExactlyInAnyOrder("Anne", "Ben", "Cleo", "Dan");
    }

    @Test
    void askingForBotsStartsAnUnratedGameAtOnce() {
        WireClient anne = server.guest("Anne");
        anne.expect("queued", "{'type':'queue',%s}", SpadesTable.ONE_HAND);

        assertHas(
                anne.ask("{'type':'queue',%s,'bot':'easy'}", SpadesTable.ONE_HAND), "{'type':'queued','rated':false}");

        assertHas(anne.last("room"), "{'status':'playing','rated':false}");
        assertThat(anne.last("room").path("players").findValuesAsString("level"))
                .containsExactly("easy", "easy", "easy");
    }

    @Test
    void askingForBotsThatAGameLacksKeepsTheOldTicket() {
        WireClient anne = queued(server.guest("Anne"));

        MessageAssertions.assertError(anne.ask("{'type':'queue','game':'life','bot':'easy'}"), "bad_options");

        assertThat(code(queued(server.guest("Ben")).last("room"))).isEqualTo(code(anne.last("room")));
    }
}
