package dev.parlour.server.session;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Envelope;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.host.RoomCodes;
import dev.parlour.server.limit.ConnectionLimits;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Handles a connection's requests one at a time, so that answers come in order and a client has at most one job in the
 * server. A client that runs ahead meets back-pressure. Every method runs on the connection's thread.
 */
public final class Session {
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);
    private static final int MAX_BACKLOG = 8;

    private record Request(@Nullable RequestId id, @Nullable String room, Supplier<CompletableFuture<?>> handler) {}

    private final ClientConnection connection;
    private final Authentication authentication;
    private final RequestHandler requestHandler;
    private final InputHandler inputHandler;
    private final Queue<Request> backlog = new ArrayDeque<>(2);
    private boolean busy;
    private boolean closed;
    private boolean reading = true;

    public Session(ClientConnection connection, ConnectionLimits connectionLimits, SessionServices services) {
        this.connection = connection;
        this.authentication = new Authentication(connection, connectionLimits, services);
        this.requestHandler = new RequestHandler(connection, connectionLimits, services, authentication);
        this.inputHandler = new InputHandler(connection, services, authentication);
    }

    public void receive(Envelope<ClientMessage> request) {
        if (request.message() instanceof ClientMessage.Input input) {
            inputHandler.handle(input, request.id());
            return;
        }
        String room = request.message() instanceof ClientMessage.ToRoom toRoom
                ? RoomCodes.read(toRoom.room()).orElse(null)
                : null;
        add(new Request(request.id(), room, () -> requestHandler.handle(request.message(), request.id())));
    }

    /** Answers a message that could not be parsed, after the requests that came before it. */
    public void reject(String why, @Nullable RequestId id) {
        add(new Request(id, null, () -> CompletableFuture.failedFuture(new Refusal(ErrorCode.BAD_MESSAGE, why))));
    }

    /** Refuses a message that could not be read. If it was meant as an input, it is refused as inputs are. */
    public void reject(BadJsonException fault) {
        if (fault.isOfAnInput()) {
            inputHandler.refuse(new Refusal(ErrorCode.BAD_MESSAGE, fault.getMessage()), null, fault.id());
        } else {
            reject(fault.getMessage(), fault.id());
        }
    }

    /** Runs a task once all that has been received so far is answered. */
    public void whenAnswered(Runnable task) {
        add(new Request(null, null, () -> CompletableFuture.runAsync(task, Runnable::run)));
    }

    public void announceRestart() {
        String message = "The server is restarting. Your games are saved: connect again and join them.";
        connection.send(
                OutgoingMessage.of(new ServerMessage.Notice(ServerMessage.Notice.RESTARTING, message, null), null));
    }

    /** Ends the session. Requests already received are still handled, such as a resignation just before the close. */
    public void close() {
        closed = true;
        processNext();
    }

    private void add(Request request) {
        backlog.add(request);
        processNext();
    }

    private void processNext() {
        if (!busy && !backlog.isEmpty()) {
            busy = true;
            Request request = backlog.remove();
            attempt(request).whenComplete((done, failure) -> connection.execute(() -> finish(request, failure)));
        }
        if (closed && !busy) {
            authentication.close();
        }
        if (reading != (backlog.size() < MAX_BACKLOG)) {
            reading = !reading;
            connection.setReading(reading);
        }
    }

    private static CompletableFuture<?> attempt(Request request) {
        try {
            return request.handler().get();
        } catch (RuntimeException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    private void finish(Request request, @Nullable Throwable failure) {
        if (failure != null) {
            connection.send(OutgoingMessage.of(refusal(request, failure).toMessage(request.room()), request.id()));
        }
        busy = false;
        processNext();
    }

    private Refusal refusal(Request request, Throwable failure) {
        if (Refusal.unwrap(failure) instanceof Refusal refusal) {
            return refusal;
        }
        LOG.atError()
                .addKeyValue("room", request.room())
                .addKeyValue("player", authentication.playerName())
                .setCause(failure)
                .log("A request failed");
        return new Refusal(ErrorCode.INTERNAL, "The server went wrong, and has logged it. Try again.");
    }
}
