package dev.parlour.server.crash;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.wire.WireClient;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A player who reconnects, and fails the test if a room ever shows an older or a different state than before. */
final class ReconnectingGuest {
    /** The server cannot be reached or cannot serve, so the player should connect again. */
    static final class DisconnectedException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Marks the end of a connection's messages. */
    private static final JsonNode END = MissingNode.getInstance();

    /** A player who has received nothing for this long assumes that the server is dead. */
    private static final long TIMEOUT_SECONDS = 30;

    private final String name;
    private final OutcomeCounts counts;
    private final Map<String, JsonNode> updates = new HashMap<>();
    private JsonNode welcome = MissingNode.getInstance();
    private final Map<String, JsonNode> rooms = new HashMap<>();
    private volatile BlockingQueue<JsonNode> inbox = new LinkedBlockingQueue<>();
    private Optional<WireClient> connection = Optional.empty();

    ReconnectingGuest(String name, OutcomeCounts counts) {
        this.name = name;
        this.counts = counts;
    }

    /**
     * Says hello on a new connection, and gives the codes of the unfinished games. It says that it is a bot, because
     * the queue pairs bots without waiting for a closer rating.
     */
    List<String> connect(int port, Runnable onCut) {
        BlockingQueue<JsonNode> messages = new LinkedBlockingQueue<>();
        inbox = messages;
        try {
            connection = Optional.of(new WireClient(port, messages::add));
        } catch (CompletionException e) {
            throw new DisconnectedException();
        }
        connection.get().onClosed(() -> {
            messages.add(END);
            onCut.run();
        });
        welcome = welcome.has("token")
                ? expect("welcome", "{'type':'hello','protocol':1,'token':%s}", welcome.get("token"))
                : expect("welcome", "{'type':'hello','protocol':1,'name':'%s','bot':true}", name);
        return welcome.get("rooms").valueStream().map(JsonNode::stringValue).toList();
    }

    /** Makes the reading thread stop waiting, once it has read what has arrived. */
    void interrupt() {
        inbox.add(END);
    }

    /** Drops the connection. What had arrived on it still counts as seen. */
    void disconnect() {
        connection.ifPresent(WireClient::close);
        connection = Optional.empty();
        Stream.generate(inbox::poll)
                .takeWhile(message -> message != null)
                .filter(JsonNode::isObject)
                .forEach(this::record);
    }

    JsonNode ask(String format, Object... arguments) {
        try {
            int id = connection.orElseThrow().post(format, arguments);
            return await(message -> message.path("re").asInt(0) == id);
        } catch (CompletionException e) {
            throw new DisconnectedException();
        }
    }

    JsonNode expect(String type, String format, Object... arguments) {
        JsonNode answer = ask(format, arguments);
        if (isUnavailable(answer)) {
            throw new DisconnectedException();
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
            throw new DisconnectedException();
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

    private JsonNode await(Predicate<JsonNode> wanted) {
        while (true) {
            JsonNode message = next();
            record(message);
            if (wanted.test(message)) {
                return message;
            }
        }
    }

    private JsonNode next() {
        try {
            JsonNode message = inbox.poll(TIMEOUT_SECONDS, TimeUnit.SECONDS);
            if (message == null) {
                counts.gaveUp().incrementAndGet();
            }
            if (message == null || message.isMissingNode()) {
                throw new DisconnectedException();
            }
            return message;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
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
