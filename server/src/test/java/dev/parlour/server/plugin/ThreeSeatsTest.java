package dev.parlour.server.plugin;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.GameContract;
import dev.parlour.match.Catalog;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A game for three, with a secret, over sockets. */
class ThreeSeatsTest {
    private final Catalog catalog = new Catalog(List.of(new SealedBidsGame()));
    private final ManualTime time = new ManualTime();

    @AutoClose
    private final TestServer server = new TestServer(catalog, time, "--memory");

    private List<WireClient> seats =
            Stream.of("Anne", "Ben", "Cleo").map(server::guest).toList();
    private String room = "";

    @Nested
    class TheGame extends GameContract {
        TheGame() {
            super(new SealedBidsGame());
        }
    }

    @Test
    void theQueueSeatsThreeAndRatesThemByPlace() {
        seats.forEach(client -> client.expect("queued", "{'type':'queue','game':'sealed-bids','rated':true}"));
        awaitStart();

        bid(0, 0, purse(2), 0, 0, 0);

        assertEnded("{'winner':2,'reason':'highest_bid'}");
        JsonNode over = seats.get(2).awaitLast("room", where("/status", "over"));
        assertHas(over, "{'rated':true}");
        assertThat(over.at("/players/2/ratingChange").intValue()).isPositive();
        assertThat(over.at("/players/0/ratingChange").intValue())
                .isNegative()
                .isEqualTo(over.at("/players/1/ratingChange").intValue());
    }

    @Test
    void aPurseReachesOnlyItsOwnerUntilTheEnd() {
        openRoom();
        WireClient watcher = server.guest("Dan").watch(room);

        bid(purse(0), purse(1), purse(2), 0, 0);

        String toAnyone = watcher.settle().received()
                + server.get("/api/rooms").body()
                + server.get("/api/replays/" + room).body();
        for (int owner = 0; owner < 3; owner++) {
            String secret = String.valueOf(purse(owner));
            assertThat(toAnyone).doesNotContain(secret);
            for (int seat = 0; seat < 3; seat++) {
                assertThat(seats.get(seat).settle().received().toString().contains(secret))
                        .isEqualTo(seat == owner);
            }
        }
        seats.get(2).move(room, "{'kind':'bid','amount':0}");
        assertHas(
                watcher.awaitLast("update", update -> update.hasNonNull("result"))
                        .path("view"),
                "{'purses':[%d,%d,%d]}",
                purse(0),
                purse(1),
                purse(2));
    }

    @Test
    void oneResignationEndsTheGameWithNoWinner() {
        openRoom();
        bid(0, 0, 0);

        seats.get(1).expect("update", "{'type':'resign','room':'%s'}", room);

        assertEnded("{'winner':null,'reason':'resigned'}");
    }

    @Test
    void oneFallenFlagEndsTheGameWithNoWinner() {
        openRoom();
        bid(0, 0, 0);

        time.advance(Duration.ofSeconds(40));

        assertEnded("{'winner':null,'reason':'timeout'}");
    }

    private void openRoom() {
        String create = "{'type':'create','game':'sealed-bids','clock':{'initial':30,'increment':0}}";
        String code = TestServer.code(seats.get(0).expect("room", create));
        assertHas(seats.get(1).request("join", code), "{'status':'waiting'}");
        assertHas(seats.get(2).request("join", code), "{'status':'playing'}");
        awaitStart();
    }

    private void awaitStart() {
        seats.forEach(client -> client.last("update"));
        room = TestServer.code(seats.get(0).last("room"));
        seats = seats.stream()
                .sorted(Comparator.comparingInt(
                        client -> client.last("room").path("seat").intValue()))
                .toList();
    }

    private int purse(int seat) {
        return seats.get(seat).last("update").at("/view/purses/" + seat).intValue();
    }

    private void bid(int... amounts) {
        for (int turn = 0; turn < amounts.length; turn++) {
            seats.get(turn % 3).move(room, "{'kind':'bid','amount':%d}", amounts[turn]);
        }
    }

    private void assertEnded(String result) {
        for (WireClient client : seats) {
            assertHas(client.awaitResult(), result);
        }
        server.verifiedReplay(room, catalog);
    }
}
