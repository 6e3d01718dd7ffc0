package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TwoPlayerRoom.fire;
import static dev.parlour.server.wire.TwoPlayerRoom.place;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Searches all that others receive for what only one player may know. */
class SecretsTest extends WireTestBase {
    /** A row of a board with an unhit ship in it, or the name of a cell of Anne's fleet that nobody fires at. */
    private static final Pattern UNHIT_SHIP = Pattern.compile("\"(?=[.MHX]*S)[.MHXS]{4}\"|\\b(A2|A3|C1|D1)\\b");

    @Test
    void noUnhitShipReachesTheOpponentOrAWatcher() {
        TwoPlayerRoom game = server.placing();
        WireClient early = server.watcher("Early", game);
        assertError(game.attempt(0, place("cruiser", List.of("A3", "A2", "A1"))), "illegal_move");
        game.placeFleets();
        for (int shot = 0; shot < 2; shot++) {
            int seat = game.toMove();
            game.move(seat, fire(seat == 1 ? "A1" : "B2"));
        }
        assertError(game.attempt(1, fire("A1")), game.toMove() == 1 ? "illegal_move" : "not_your_turn");
        WireClient late = server.watcher("Late", game);
        WireClient benWatching = server.sameAs(game.seat(1));
        benWatching.request("watch", game.code());

        assertThat(heardBy(game.seat(0))).as("the search finds what is there").containsPattern(UNHIT_SHIP);
        assertThat(List.of(early, late))
                .allSatisfy(client ->
                        assertThat(client.settle().received().toString()).doesNotContainPattern(UNHIT_SHIP));
        assertThat(List.of(game.seat(1), benWatching))
                .allSatisfy(client -> assertThat(heardBy(client)).doesNotContainPattern(UNHIT_SHIP));
        assertHas(game.seat(1).await(where("/events/0/at", "A1")).at("/events/0"), "{'outcome':'hit','ship':null}");
    }

    @Test
    void theSeedAndTheFleetsAreShownOnlyAtTheEndAndAPlayersTokenNever() {
        TwoPlayerRoom game = server.firing();
        WireClient watcher = server.watcher("Wendy", game);
        JsonNode welcome = game.seat(0).last("welcome");

        String seed = game.playOut(0).path("seed").stringValue();

        for (WireClient other : List.of(game.seat(1), watcher)) {
            JsonNode end = other.await(where("/result/seed", seed));
            assertThat(end.at("/view/boards/0/0").stringValue()).startsWith("SSS");
            assertThat(other.received())
                    .filteredOn(heard -> heard.toString().contains(seed))
                    .containsExactly(end);
            assertThat(other.settle().received().toString())
                    .doesNotContain(
                            welcome.path("token").stringValue(),
                            welcome.at("/player/id").stringValue());
        }
    }

    /** Everything that a connection has received, except Ben's own board. */
    private static String heardBy(WireClient client) {
        List<JsonNode> heard =
                client.settle().received().stream().map(JsonNode::deepCopy).toList();
        for (JsonNode message : heard) {
            if (message.at("/view/boards") instanceof ArrayNode boards) {
                boards.remove(1);
            }
        }
        return heard.toString();
    }
}
