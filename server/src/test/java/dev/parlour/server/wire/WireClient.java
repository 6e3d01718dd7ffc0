package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A test's end of one WebSocket, which keeps everything that it receives. It shares no code with the real clients, so
 * it sees the protocol as a third party's client would. Requests are format strings of JSON that may use single quotes.
 */
public final class WireClient implements AutoCloseable {
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    static final JsonMapper STRICT = new JsonMapper();
    private static final JsonMapper LENIENT =
            JsonMapper.builder().enable(JsonReadFeature.ALLOW_SINGLE_QUOTES).build();

    private final List<JsonNode> received = new CopyOnWriteArrayList<>();
    private final List<String> sent = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();
    private final Consumer<JsonNode> inbox;
    private final WebSocket socket;
    private int requests;

    /** Connects to a server on this machine, and says nothing yet. */
    public WireClient(int port) {
        this(port, null);
    }

    /**
     * Connects, and passes each message to a consumer instead of keeping it, so that a long run needs little memory.
     */
    public WireClient(int port, Consumer<JsonNode> consumer) {
        inbox = consumer == null ? received::add : consumer;
        socket = finish(
                HTTP.newWebSocketBuilder().buildAsync(URI.create("ws://127.0.0.1:" + port + "/ws"), new Receiver()));
    }

    /** Parses JSON that may use single quotes. */
    public static JsonNode json(String format, Object... arguments) {
        return LENIENT.readTree(format.formatted(arguments));
    }

    /** Matches the messages of one type. */
    public static Predicate<JsonNode> type(String type) {
        return where("/type", type);
    }

    /** Matches the messages that hold a value at a JSON pointer. */
    public static Predicate<JsonNode> where(String pointer, Object value) {
        return message -> message.at(pointer).equals(STRICT.valueToTree(value));
    }

    /** Sends a request and waits for its answer, which may be an error. */
    public JsonNode ask(String format, Object... arguments) {
        return answer(post(format, arguments));
    }

    /** Sends a request and waits for its answer, which must be of the given type. */
    public JsonNode expect(String type, String format, Object... arguments) {
        JsonNode answer = ask(format, arguments);
        assertHas(answer, "{'type':'%s'}", type);
        return answer;
    }

    /** Sends a request that has only a type and a room, and waits for its answer, which may be an error. */
    public JsonNode request(String type, String room) {
        return ask("{'type':'%s','room':'%s'}", type, room);
    }

    /** Says hello with a token, and waits for the answer, which may be an error. */
    public JsonNode hello(String token) {
        return ask("{'type':'hello','protocol':1,'token':'%s'}", token);
    }

    /** Creates a room with these fields, and gives its code. */
    public String create(String fields, Object... arguments) {
        return TestServer.code(expect("room", "{'type':'create'," + fields + "}", arguments));
    }

    public JsonNode join(String room) {
        return expect("room", "{'type':'join','room':'%s'}", room);
    }

    /** Starts to watch a running game, and waits for its first update. */
    public WireClient watch(String room) {
        expect("room", "{'type':'watch','room':'%s'}", room);
        last("update");
        return this;
    }

    /** Makes a move that must be accepted, and gives the update. */
    public JsonNode move(String room, String move, Object... arguments) {
        return expect("update", "{'type':'move','room':'%s','move':%s}", room, move.formatted(arguments));
    }

    /** Sends a request without waiting, and gives the id to pass to {@link #answer}. */
    public int post(String format, Object... arguments) {
        sendText(((ObjectNode) json(format, arguments)).put("id", ++requests).toString());
        return requests;
    }

    /** Waits for the answer to a posted request. */
    public JsonNode answer(int id) {
        return await(where("/re", id));
    }

    /** Sends text exactly as given. */
    public void sendText(String text) {
        sent.add(text);
        finish(socket.sendText(text, true));
    }

    /** Sends a binary message. */
    public void sendBinary(byte[] bytes) {
        finish(socket.sendBinary(ByteBuffer.wrap(bytes), true));
    }

    /** Waits until the server has answered all that this connection has sent. */
    public WireClient settle() {
        expect("pong", "{'type':'ping'}");
        return this;
    }

    /** Gives the newest matching message, and waits if there is none yet. */
    public JsonNode await(Predicate<JsonNode> wanted) {
        return until(() -> newest(wanted));
    }

    /** Waits until the newest message of a type satisfies a condition. */
    public JsonNode awaitLast(String type, Predicate<JsonNode> condition) {
        return until(() -> newest(type(type)).filter(condition));
    }

    /** Gives the newest message of a type, and waits if there is none yet. */
    public JsonNode last(String type) {
        return await(type(type));
    }

    /** Gives a room's newest update, and waits until its {@code seq} is at least this. */
    public JsonNode update(String room, int seq) {
        return await(type("update")
                .and(where("/room", room))
                .and(update -> update.get("seq").intValue() >= seq));
    }

    /** Waits until the newest update has a result, and gives that result. */
    public JsonNode awaitResult() {
        return awaitLast("update", update -> update.hasNonNull("result")).path("result");
    }

    public String token() {
        return last("welcome").path("token").stringValue();
    }

    /** Gives the texts sent so far, oldest first. */
    public List<String> sent() {
        return List.copyOf(sent);
    }

    /** Gives all that has arrived so far, oldest first. */
    public List<JsonNode> received() {
        return List.copyOf(received);
    }

    /** Gives the messages of one type that have arrived so far, oldest first. */
    public List<JsonNode> received(String type) {
        return received.stream().filter(type(type)).toList();
    }

    /** Sends a close frame, and waits for the server to close its side. */
    public void hangUp() {
        finish(socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
        finish(closed);
    }

    /** Waits until the server has closed the connection. */
    public void awaitClosed() {
        finish(closed);
    }

    /** Waits until the connection has closed or failed, so that all it will ever receive is there. */
    public void awaitLost() {
        finish(closed.exceptionally(failure -> null));
    }

    /** Runs an action when the server closes the connection or the connection fails. */
    public void onClosed(Runnable action) {
        closed.whenComplete((status, error) -> action.run());
    }

    /** Drops the connection with no closing handshake, as a failing network does. */
    @Override
    public void close() {
        socket.abort();
    }

    private Optional<JsonNode> newest(Predicate<JsonNode> wanted) {
        return received.stream().filter(wanted).reduce((older, newer) -> newer);
    }

    private JsonNode until(Callable<Optional<JsonNode>> search) {
        try {
            return Awaitility.await()
                    .pollInSameThread()
                    .dontCatchUncaughtExceptions()
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(1))
                    .atMost(TIMEOUT)
                    .until(search, Optional::isPresent)
                    .orElseThrow();
        } catch (ConditionTimeoutException e) {
            throw new AssertionError("The awaited message did not come. These did: " + received, e);
        }
    }

    private static <T> T finish(CompletableFuture<T> work) {
        return work.orTimeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS).join();
    }

    private final class Receiver implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                inbox.accept(STRICT.readTree(text.toString()));
                text.setLength(0);
            }
            from.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            closed.complete(status);
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable error) {
            closed.completeExceptionally(error);
        }
    }
}
