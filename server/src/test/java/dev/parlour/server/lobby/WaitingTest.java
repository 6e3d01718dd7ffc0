package dev.parlour.server.lobby;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.spades.Spades;
import dev.parlour.match.Catalog;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.OpenTableGame;
import dev.parlour.server.wire.SpadesTable;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What the queue does when too few come, over sockets. */
class WaitingTest {
    private final ManualTime time = new ManualTime();

    @AutoClose
    private final TestServer server =
            new TestServer(new Catalog(List.of(new Spades(), new OpenTableGame())), time, "--memory");

    private List<WireClient> queue(String fields, String... names) {
        List<WireClient> guests = Stream.of(names).map(server::guest).toList();
        for (WireClient guest : guests) {
            guest.expect("queued", "{'type':'queue',%s}", fields);
            guest.settle();
        }
        return guests;
    }

    @Test
    void threeStartAGameForTwoToEightAfterAShortWait() {
        WireClient anne = queue("'game':'open-table'", "Anne", "Ben", "Cleo").get(0);
        assertThat(anne.settle().received("room")).isEmpty();

        time.advance(Duration.ofSeconds(5));

        assertHas(anne.last("room"), "{'status':'playing','rated':true}");
        assertThat(anne.last("room").path("players")).hasSize(3);
    }

    @Test
    void twoWhoAcceptBotsShareATableOnOppositeSides() {
        List<WireClient> guests = queue(SpadesTable.ONE_HAND, "Anne", "Ben");

        time.advance(Duration.ofSeconds(10));
        for (WireClient guest : guests) {
            assertHas(guest.last("notice"), "{'code':'bots_offered','room':null}");
            guest.expect("queued", "{'type':'queue',%s,'bot':'easy'}", SpadesTable.ONE_HAND);
        }

        var anne = guests.get(0).last("room");
        var ben = guests.get(1).last("room");
        assertHas(anne, "{'room':%s,'status':'playing','rated':false}", ben.path("room"));
        assertThat(anne.path("players").findValuesAsString("level")).containsExactly("easy", "easy");
        assertThat(anne.path("seat").intValue() + ben.path("seat").intValue()).isOdd();
    }
}
