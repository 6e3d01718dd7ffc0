package dev.parlour.client;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * One player's connection to a server. It is safe to use from any thread, and no method blocks.
 *
 * <pre>{@code
 * var settings = ClientSettings.of(ServerAddress.parse("localhost:8080")).withName("Anne");
 * try (var client = ParlourClient.connect(settings, event -> System.out.println(event))) {
 *     client.request(new ClientMessage.Queue("battleship", null, null, null)).join();
 *     ...
 * }
 * }</pre>
 *
 * <p>After a lost connection the client reconnects after a pause of at most two seconds, says hello with its
 * token or a fresh JWT, returns to its rooms or the queue, follows its tournaments again, finds a game that began
 * meanwhile, and sends its unanswered requests again.
 * It returns to a room until the room is left or has had its rematch, so leave those that you are done with.
 *
 * <p>The client closes when its token is ended: silently after its own {@code logout}, and with
 * {@link ClientEvent.Ended} if another connection ended it.
 */
public final class ParlourClient implements AutoCloseable {
    private final RequestTracker requests;

    private ParlourClient(RequestTracker requests) {
        this.requests = requests;
    }

    /**
     * Starts to connect. The first connection is tried only once, so that a wrong address fails at once; a
     * server that answers {@code unavailable} is waited for.
     *
     * @param listener told of events in order, on the client's own thread, which it must not block
     */
    public static ParlourClient connect(ClientSettings settings, Consumer<ClientEvent> listener) {
        RequestTracker requests = new RequestTracker(settings, listener);
        requests.loop.execute(requests::start);
        return new ParlourClient(requests);
    }

    /** Returns the server's first {@code welcome}, or fails with a {@link ClientException}. */
    public CompletableFuture<ServerMessage.Welcome> welcome() {
        return requests.welcomed.copy();
    }

    /**
     * Sends a request, and returns its first answer, which the listener has been told of by then. A refusal fails the
     * future with a {@link ClientException}.
     *
     * <p>A {@code move} with no {@code turn} and a {@code takeback} with no {@code seq} are given the last update's, and
     * a {@code create}, {@code challenge} or {@code createTournament} with no {@code key} a new one, which makes them
     * safe to repeat.
     * Requests are repeated after a lost connection, {@code unavailable} and
     * {@code rate_limited}; only {@code chat}, {@code register}, {@code login}, {@code changePassword} and the
     * {@code enter} of a server's bot fail instead.
     */
    public CompletableFuture<ServerMessage> request(ClientMessage message) {
        CompletableFuture<ServerMessage> answer = new CompletableFuture<>();
        requests.loop.execute(() -> requests.submit(message, answer));
        return answer;
    }

    /**
     * Steers in a real-time game. An input has no answer, and is never sent again: one that is made while the connection
     * is down is dropped, because it would arrive too late. The listener gets any refusal as an {@code error} message.
     */
    public void input(ClientMessage.Input input) {
        requests.loop.execute(() -> requests.input(input));
    }

    /**
     * Keeps this client in finished rooms until it leaves them, for a person who still has one on their screen. When the
     * server closes a quiet room the client enters it again, and the listener gets its {@code room}, {@code update} and
     * {@code chatLog} in place of the {@code closed} notice. By default the client lets such a room go.
     */
    public void keepFinishedRooms() {
        requests.loop.execute(requests::keepFinishedRooms);
    }

    /** Disconnects and fails every unanswered request. It leaves no room: the token can still return to them. */
    @Override
    public void close() {
        requests.loop.execute(() -> requests.close(new ClientException("The client is closed.")));
    }
}
