package dev.parlour.server.crash;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Catalog;
import dev.parlour.protocol.Replay;
import dev.parlour.server.wire.ServerUnderTest;
import dev.parlour.server.wire.SpadesTable;
import dev.parlour.server.wire.WireClient;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A game of Spades between two people and two bots, in which one person has left their seat to a stand-in. */
final class SpadesWithAStandIn {
    /** With an hour on the clock nobody forfeits by being away, however long the recovery takes. */
    private static final String FIELDS =
            SpadesTable.ONE_HAND + ",'clock':{'initial':3600},'bots':[null,null,'easy','easy']";

    private final WireClient anne;
    private final String room;
    private final JsonNode lastSeen;

    /** Opens rooms until one is suitable, and plays there until it is Anne's turn in the middle of the hand. */
    SpadesWithAStandIn(ServerUnderTest server, Predicate<String> suitable) {
        anne = server.guest("Anne");
        room = Stream.generate(() -> anne.create(FIELDS))
                .filter(suitable)
                .findFirst()
                .orElseThrow();
        WireClient ben = server.guest("Ben");
        ben.join(room);
        new SpadesTable(room, List.of(anne, ben))
                .playUntil(update -> update.at("/view/played").size() >= 4);
        ben.expect("update", "{'type':'resign','room':'%s'}", room);
        lastSeen = new SpadesTable(room, List.of(anne))
                .playUntil(update -> update.at("/view/played").size() >= 20
                        && !update.path("legal").isEmpty());
    }

    /** Checks that the game stands as Anne last saw it, plays it to the end, and verifies its replay. */
    void finishOn(ServerUnderTest server) {
        try (WireClient back = server.sameAs(anne)) {
            assertHas(back.join(room).at("/players/1"), "{'name':'Ben','forfeited':'resigned','standIn':true}");
            assertHas(back.last("update"), "{'seq':%s,'view':%s}", lastSeen.path("seq"), lastSeen.path("view"));

            JsonNode result = new SpadesTable(room, List.of(back)).finish();

            Replay replay = server.verifiedReplay(room, Catalog.installed());
            assertHas(result, "{'places':%s}", replay.result().places());
            assertThat(replay.moves()).as("four bids and 52 cards").hasSizeGreaterThanOrEqualTo(56);
        }
    }
}
