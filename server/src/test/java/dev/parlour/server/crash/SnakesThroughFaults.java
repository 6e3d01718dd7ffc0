package dev.parlour.server.crash;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.match.Catalog;
import dev.parlour.protocol.Replay;
import dev.parlour.server.wire.ServerUnderTest;
import dev.parlour.server.wire.WireClient;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** A match of Snakes between two people and two bots, which checks each time that it comes back as it was last seen. */
final class SnakesThroughFaults {
    private static final List<String> DIRECTIONS = List.of("up", "left", "down", "right");
    private static final String FIELDS =
            "'game':'snakes','options':{'players':4,'mode':'timed','speed':30,'seconds':600},'bots':[null,null,'easy','normal']";

    private final String room;
    private List<WireClient> people;

    /** Opens matches until one is in a room that is wanted, and starts that one. */
    SnakesThroughFaults(ServerUnderTest server, Predicate<String> wanted) {
        people = List.of(server.guest("Anne"), server.guest("Ben"));
        room = await().atMost(Duration.ofMinutes(1))
                .pollInSameThread()
                .until(() -> people.get(0).create(FIELDS), wanted);
        people.get(1).join(room);
    }

    /** Waits for the match to run, and steers both snakes for a few ticks. */
    void play(Random random) {
        long until = tick(people.get(0).last("update")) + 2 + random.nextInt(6);
        for (long seen = 0; seen < until; ) {
            long before = tick(people.get(0).last("update"));
            for (WireClient person : people) {
                String input = "{'type':'input','room':'%s','input':{'kind':'steer','to':'%s'}}";
                person.sendText(WireClient.json(input, room, DIRECTIONS.get(random.nextInt(4)))
                        .toString());
            }
            seen = tick(people.get(0).awaitLast("update", update -> tick(update) > before));
        }
    }

    /** Brings the people back one by one, after their server has died. */
    void comeBackOn(ServerUnderTest server) {
        people.forEach(WireClient::awaitLost);
        JsonNode seen = people.stream()
                .map(person -> person.last("update"))
                .max(Comparator.comparingLong(SnakesThroughFaults::tick))
                .orElseThrow();
        people = people.stream().map(server::sameAs).toList();

        JsonNode restored = rejoin(people.get(0));
        assertThat(tick(restored)).as("the tick at which the match came back").isGreaterThanOrEqualTo(tick(seen));
        if (tick(restored) == tick(seen)) {
            assertThat((Object) restored.get("view")).isEqualTo(seen.get("view"));
        }
        assertHas(restored, "{'paused':true,'resumesIn':null}");

        assertThat(tick(rejoin(people.get(1))))
                .as("the tick when the last player is back")
                .isEqualTo(tick(restored));
        assertHas(people.get(0).await(update -> update.has("resumesIn")), "{'tick':%d}", tick(restored));
    }

    /** Has both people resign, and verifies the replay. */
    void finishOn(ServerUnderTest server) {
        people.forEach(person -> person.request("resign", room));
        long last = tick(people.get(0).awaitLast("update", update -> update.hasNonNull("result")));

        Replay replay = server.verifiedReplay(room, Catalog.installed());

        assertThat(replay.ticks()).isEqualTo(last);
        assertThat(replay.moves()).anyMatch(step -> step.move().kind().equals("tick"));
    }

    private JsonNode rejoin(WireClient person) {
        await().atMost(Duration.ofMinutes(1))
                .pollInSameThread()
                .until(() -> WireClient.type("room").test(person.request("join", room)));
        person.last("update");
        return person.received("update").get(0);
    }

    private static long tick(JsonNode update) {
        return update.path("tick").asLong(-1);
    }
}
