package dev.parlour.client;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import java.util.concurrent.CompletableFuture;

/** A request that has no answer yet. */
final class PendingRequest {
    final RequestId id;
    final ClientMessage message;
    final CompletableFuture<ServerMessage> answer;
    /** Whether the client sent it by itself, as it does to restore a room or the place in the queue. */
    final boolean claim;

    boolean onTheWire;
    /** Whether it was sent on a connection that was then lost, so that the server may have acted on it already. */
    boolean mayHaveArrived;

    int delays;

    PendingRequest(RequestId id, ClientMessage message, CompletableFuture<ServerMessage> answer, boolean claim) {
        this.id = id;
        this.message = message;
        this.answer = answer;
        this.claim = claim;
    }

    /** Returns another request whose answer counts as this one's. */
    PendingRequest replacedBy(ClientMessage other) {
        return new PendingRequest(id, other, answer, claim);
    }

    /** Returns whether it is idempotent, and so may be sent again. */
    boolean repeatable() {
        if (message instanceof ClientMessage.Move move) {
            return move.turn() != null;
        }
        if (message instanceof ClientMessage.Takeback takeback) {
            return takeback.seq() != null;
        }
        if (message instanceof ClientMessage.Enter enter) {
            // Each request for one of the server's bots adds another.
            return enter.bot() == null;
        }
        return !(message instanceof ClientMessage.Chat
                || message instanceof ClientMessage.Register
                || message instanceof ClientMessage.Login
                || message instanceof ClientMessage.ChangePassword);
    }

    /** Returns whether this request to a tournament was refused only because an earlier copy had been carried out. */
    boolean tookEffectBefore(ServerMessage.Failure refusal) {
        if (refusal.code() != ErrorCode.TOURNAMENT_REFUSED || !(mayHaveArrived || delays > 0)) {
            return false;
        }
        return switch (String.valueOf(refusal.reason())) {
            case "already_entered" -> message instanceof ClientMessage.Enter;
            case "already_started" -> message instanceof ClientMessage.StartTournament;
            case "not_entered" -> message instanceof ClientMessage.Withdraw;
            case "over" ->
                message instanceof ClientMessage.CancelTournament || message instanceof ClientMessage.Withdraw;
            default -> false;
        };
    }

    boolean isAbout(String room) {
        return message instanceof ClientMessage.ToRoom toRoom
                && HeldRooms.canonical(toRoom.room()).equals(HeldRooms.canonical(room));
    }

    /** Returns whether this is a move that got a temporary error, but that the update shows to have been applied. */
    boolean landedIn(ServerMessage.Update update) {
        return delays > 0
                && isAbout(update.room())
                && message instanceof ClientMessage.Move move
                && move.turn() != null
                && update.undone() == null
                && update.turn() > move.turn();
    }
}
