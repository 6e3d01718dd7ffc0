package dev.parlour.server.session;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.RequestId;
import dev.parlour.server.host.RoomCodes;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.InputBuffer;
import dev.parlour.server.room.RoomCommand;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Passes a connection's inputs straight to their rooms, past its queue of requests. Inputs have no answers and so no
 * back-pressure, which is why their number in flight and their errors are both limited here.
 */
final class InputHandler {
    private static final int MOST_IN_FLIGHT = 64;
    private static final long MILLIS_BETWEEN_ERRORS = 1_000;

    private final ClientConnection connection;
    private final SessionServices services;
    private final Authentication authentication;
    private final AtomicInteger inFlight = new AtomicInteger();
    private long nextError = Long.MIN_VALUE;

    InputHandler(ClientConnection connection, SessionServices services, Authentication authentication) {
        this.connection = connection;
        this.services = services;
        this.authentication = authentication;
    }

    void handle(ClientMessage.Input input, @Nullable RequestId id) {
        String code = RoomCodes.read(input.room()).orElse(null);
        try {
            submit(input, code, id);
        } catch (Refusal refusal) {
            refuse(refusal, code, id);
        }
    }

    /** Sends an error for a bad input, unless one was sent within the last second. */
    void refuse(Refusal refusal, @Nullable String room, @Nullable RequestId id) {
        long now = services.limits().time().millis();
        if (now >= nextError) {
            nextError = now + MILLIS_BETWEEN_ERRORS;
            connection.send(OutgoingMessage.of(refusal.toMessage(room), id));
        }
    }

    /** A room that the connection has not entered is not asked, so an input can neither load one nor test a code. */
    private void submit(ClientMessage.Input input, @Nullable String code, @Nullable RequestId id) {
        Caller caller =
                new Caller(authentication.peer(), authentication.identity().player(), null, 0);
        if (code == null || !authentication.peer().isIn(code)) {
            throw new Refusal(ErrorCode.NOT_IN_ROOM, "This connection is not in that room. Join it, then steer.");
        }
        InputBuffer.requireShort(input.input());
        if (inFlight.get() >= MOST_IN_FLIGHT) {
            throw new Refusal(ErrorCode.RATE_LIMITED, "Too many of your inputs are waiting. The rest are dropped.");
        }
        inFlight.incrementAndGet();
        services.rooms().submit(code, new RoomCommand.Request(caller, input)).whenComplete((done, failure) -> {
            inFlight.decrementAndGet();
            if (failure != null) {
                Refusal refusal = Refusal.unwrap(failure) instanceof Refusal given ? given : Refusal.unavailable();
                connection.execute(() -> refuse(refusal, code, id));
            }
        });
    }
}
