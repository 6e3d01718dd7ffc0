package dev.parlour.server.wire;

import static dev.parlour.server.wire.BattleshipRoom.fire;
import static dev.parlour.server.wire.BattleshipRoom.place;
import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Searches all that others receive for what only one player may know. */
class SecretsTest {
    /** A row of a board with an unhit ship in it, or the name of a cell of Anne's fleet that nobody fires at. */
    private static final Pattern UNHIT_SHIP = Pattern.compile("\"(?=[.MHX]*S)[.MHXS]{4}\"|\\b(A2|A3|C1|D1)\\b");

    @AutoClose
    private final TestServer tables = new TestServer();

    @Test
    void noUnhitShipReachesTheOpponentOrAWatcher() {
        BattleshipRoom table = tables.placing();
        WireClient early = tables.watcher("Early", table);
        assertError(table.attempt(0, place("cruiser", List.of("A3", "A2", "A1"))), "illegal_move");
        table.placeFleets();
        for (int shot = 0; shot < 2; shot++) {
            int seat = table.shooter();
            table.move(seat, fire(seat == 1 ? "A1" : "B2"));
        }
        assertError(table.attempt(1, fire("A1")), table.shooter() == 1 ? "illegal_move" : "not_your_turn");
        WireClient late = tables.watcher("Late", table);
        WireClient benWatching = tables.sameAs(table.seat(1));
        benWatching.ask("{'type':'watch','room':'%s'}", table.room());

        assertThat(heardBy(table.seat(0))).as("the search finds what is there").containsPattern(UNHIT_SHIP);
        assertThat(List.of(early, late))
                .allSatisfy(
                        wire -> assertThat(wire.settle().received().toString()).doesNotContainPattern(UNHIT_SHIP));
        assertThat(List.of(table.seat(1), benWatching))
                .allSatisfy(wire -> assertThat(heardBy(wire)).doesNotContainPattern(UNHIT_SHIP));
        assertHas(table.seat(1).await(where("/events/0/at", "A1")).at("/events/0"), "{'outcome':'hit','ship':null}");
    }

    @Test
    void theSeedAndTheFleetsAreShownOnlyAtTheEndAndAPlayersTokenNever() {
        BattleshipRoom table = tables.firing();
        WireClient watcher = tables.watcher("Wendy", table);
        JsonNode welcome = table.seat(0).last("welcome");

        String seed = table.playOut(0).path("seed").stringValue();

        for (WireClient other : List.of(table.seat(1), watcher)) {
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

    /** Everything that a connection has received, but for Ben's own board. */
    private static String heardBy(WireClient wire) {
        List<JsonNode> heard =
                wire.settle().received().stream().map(JsonNode::deepCopy).toList();
        for (JsonNode message : heard) {
            if (message.at("/view/boards") instanceof ArrayNode boards) {
                boards.remove(1);
            }
        }
        return heard.toString();
    }
}
