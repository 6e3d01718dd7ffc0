package dev.parlour.server.wire;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import tools.jackson.databind.JsonNode;

/**
 * The people in a game of Spades, in the order of their seats. Seats 0 and 2 bid every trick and the others bid one, so
 * among four people the team of seats 1 and 3 always wins.
 */
public record SpadesTable(String room, List<WireClient> people) {
    /** The fields of a {@code create} or a {@code queue} that ask for one hand with no timer. */
    public static final String ONE_HAND = "'game':'spades','options':{'hands':1,'turnSeconds':0}";

    /** Has the queue seat new guests of these names. */
    public static SpadesTable queue(ServerUnderTest server, List<String> names) {
        List<WireClient> guests = names.stream().map(server::guest).toList();
        guests.forEach(guest -> guest.expect("queued", "{'type':'queue',%s}", ONE_HAND));
        return new SpadesTable(
                TestServer.code(guests.get(0).last("update")),
                guests.stream()
                        .sorted(Comparator.comparingInt(SpadesTable::seatOf))
                        .toList());
    }

    public WireClient seat(int seat) {
        return people.get(seat);
    }

    /** Plays until the first person's newest update satisfies a condition, and gives that update. */
    public JsonNode playUntil(Predicate<JsonNode> condition) {
        return Awaitility.await()
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(1))
                .atMost(Duration.ofMinutes(1))
                .until(() -> moveUnless(condition), condition);
    }

    /** Plays to the end, and gives the result. */
    public JsonNode finish() {
        return playUntil(update -> update.hasNonNull("result")).path("result");
    }

    /** Reads each update once, so that the first person never plays past one that satisfies the condition. */
    private JsonNode moveUnless(Predicate<JsonNode> condition) {
        List<JsonNode> updates =
                people.stream().map(person -> person.last("update")).toList();
        if (!condition.test(updates.get(0))) {
            IntStream.range(0, people.size())
                    .filter(index -> !updates.get(index).path("legal").isEmpty())
                    .findFirst()
                    .ifPresent(index -> move(people.get(index), updates.get(index)));
        }
        return updates.get(0);
    }

    private void move(WireClient person, JsonNode update) {
        boolean bidding = WireClient.where("/view/phase", "bidding").test(update);
        int choice = bidding ? (seatOf(person) % 2 == 0 ? 13 : 1) : 0;
        JsonNode answer = person.move(room, "%s", update.path("legal").get(choice));
        people.get(0).update(room, answer.path("seq").intValue());
    }

    private static int seatOf(WireClient person) {
        return person.last("room").path("seat").asInt(-1);
    }
}
