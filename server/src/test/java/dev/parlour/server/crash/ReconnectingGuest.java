package dev.parlour.server.crash;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.wire.WireClient;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** A player who outlives their connections, and objects if a room ever goes back on what it showed them. */
final class ReconnectingGuest {
    private final String name;
    private final OutcomeCounts counts;
    private final Map<String, JsonNode> updates = new HashMap<>();
    private JsonNode welcome = MissingNode.getInstance();
    private final Map<String, JsonNode> rooms = new HashMap<>();
    private volatile Optional<CuttableSocket> line = Optional.empty();
    private int requests;

    ReconnectingGuest(String name, OutcomeCounts counts) {
        this.name = name;
        this.counts = counts;
    }

    /** Says hello on a new connection as a bot, whom the queue does not keep waiting for a closer match, and gives the codes of the unfinished games. */
    List<String> connect(int port, Runnable onCut) {
        line = Optional.of(new CuttableSocket(port, counts, onCut));
        welcome = welcome.has("token")
                ? expect("welcome", "{'type':'hello','protocol':1,'token':%s}", welcome.get("token"))
                : expect("welcome", "{'type':'hello','protocol':1,'name':'%s','bot':true}", name);
        return welcome.get("rooms").valueStream().map(JsonNode::stringValue).toList();
    }

    void interrupt() {
        line.ifPresent(CuttableSocket::interrupt);
    }

    /** Drops the connection. What had arrived on it still counts as seen. */
    void disconnect() {
        line.ifPresent(old -> {
            old.cut();
            for (Optional<JsonNode> message = old.next(); message.isPresent(); message = old.next()) {
                record(message.get());
            }
        });
        line = Optional.empty();
    }

    JsonNode ask(String format, Object... arguments) {
        line.orElseThrow().send(((ObjectNode) WireClient.json(format, arguments)).put("id", ++requests));
        return await(message -> message.path("re").asInt(0) == requests);
    }

    JsonNode expect(String type, String format, Object... arguments) {
        JsonNode answer = ask(format, arguments);
        if (isUnavailable(answer)) {
            throw new CuttableSocket.CutException();
        }
        assertHas(answer, "{'type':'%s'}", type);
        return answer;
    }

    /** Waits for the next update of a wanted room. The queue may report an outage instead. */
    JsonNode awaitUpdate(Predicate<String> wanted) {
        JsonNode message = await(WireClient.type("update")
                .and(update -> wanted.test(update.get("room").stringValue()))
                .or(WireClient.type("error")));
        if (isUnavailable(message)) {
            throw new CuttableSocket.CutException();
        }
        assertHas(message, "{'type':'update'}");
        return message;
    }

    static boolean isUnavailable(JsonNode answer) {
        return answer.path("code").asString("").equals("unavailable");
    }

    /** Gives the newest {@code seq} that this player has seen in a room. */
    int seq(String code) {
        return updates.getOrDefault(code, MissingNode.getInstance()).path("seq").asInt(0);
    }

    int seat(String code) {
        return rooms.get(code).get("seat").intValue();
    }

    String name() {
        return name;
    }

    String id() {
        return welcome.at("/player/id").stringValue();
    }

    String token() {
        return welcome.get("token").stringValue();
    }

    private JsonNode await(Predicate<JsonNode> wanted) {
        while (true) {
            JsonNode message = line.orElseThrow().next().orElseThrow(CuttableSocket.CutException::new);
            record(message);
            if (wanted.test(message)) {
                return message;
            }
        }
    }

    private void record(JsonNode message) {
        switch (message.get("type").stringValue()) {
            case "room" -> rooms.put(message.get("room").stringValue(), message);
            case "update" -> {
                String code = message.get("room").stringValue();
                assertThat(message.get("seq").intValue())
                        .as("the seq of %s", message)
                        .isGreaterThanOrEqualTo(seq(code));
                JsonNode before = updates.put(code, message);
                if (before != null && before.get("seq").equals(message.get("seq"))) {
                    assertThat((Object) message.get("view"))
                            .as("the view at the same seq")
                            .isEqualTo(before.get("view"));
                }
            }
            case "notice" -> {
                assertHas(message, "{'code':'restarting'}");
                counts.warned().incrementAndGet();
            }
            default -> {}
        }
    }
}
