package dev.parlour.server.session;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.host.HistoryReader;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers one connection's requests for history, one at a time. Such a request may wait for a worker while the player's
 * clock runs, so the requests behind it, such as a move, do not wait for its answer.
 */
final class HistoryHandler {
    private static final Logger LOG = LoggerFactory.getLogger(HistoryHandler.class);
    private static final CompletableFuture<Void> DONE = CompletableFuture.completedFuture(null);

    private final HistoryReader reader;
    private volatile CompletableFuture<?> unanswered = DONE;

    HistoryHandler(HistoryReader reader) {
        this.reader = reader;
    }

    /** The future completes once the session may go on to its next request. */
    CompletableFuture<?> handle(SessionPeer peer, Caller caller, ClientMessage.History request, String code) {
        return unanswered.thenCompose(earlier -> {
            // A player who watches their own game may be showing that screen to others.
            String playerId = peer.watches(code) ? null : caller.player().id();
            CompletableFuture<Void> answered = reader.read(peer.address(), playerId, code, request)
                    .thenAccept(page -> peer.send(OutgoingMessage.of(page, caller.re())));
            if (!peer.isIn(code)) {
                return answered; // The session must learn whether the code was a wrong guess.
            }
            unanswered = answered.exceptionally(failure -> {
                peer.send(OutgoingMessage.of(refusal(code, failure).toMessage(code), caller.re()));
                return null;
            });
            return DONE;
        });
    }

    private static Refusal refusal(String code, Throwable failure) {
        if (Refusal.unwrap(failure) instanceof Refusal refusal) {
            return refusal;
        }
        LOG.atError().addKeyValue("room", code).setCause(failure).log("A room's history could not be made");
        return new Refusal(ErrorCode.INTERNAL, "The server could not play this game through, and has logged why.");
    }
}
