package dev.parlour.server.session;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.server.limit.ConnectionLimits;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.GameTerms;
import java.util.concurrent.CompletableFuture;

/** Handles one connection's requests about challenges. A returned future completes once the answer is sent. */
final class ChallengeHandler {
    private final ClientConnection connection;
    private final ConnectionLimits connectionLimits;
    private final SessionServices services;

    ChallengeHandler(ClientConnection connection, ConnectionLimits connectionLimits, SessionServices services) {
        this.connection = connection;
        this.connectionLimits = connectionLimits;
        this.services = services;
    }

    CompletableFuture<?> challenge(Caller caller, ClientMessage.Challenge request) {
        Rules rules = TermsValidator.rules(services.catalog(), request.game());
        GameTerms terms =
                TermsValidator.terms(rules, request.options(), request.clock(), Boolean.TRUE.equals(request.rated()));
        connectionLimits.admitNewRoom();
        return services.challengeSender().send(caller, request, rules, terms, connection);
    }

    CompletableFuture<?> list(Caller caller) {
        return services.challengeInbox().takeMissedNotices(caller.player()).thenCompose(missed -> {
            missed.forEach(notice -> connection.send(OutgoingMessage.of(notice, null)));
            return answer(caller);
        });
    }

    CompletableFuture<?> block(Caller caller, ClientMessage.Block request) {
        return services.challengeInbox().block(caller.player(), request).thenCompose(done -> answer(caller));
    }

    private CompletableFuture<Void> answer(Caller caller) {
        return services.challengeInbox()
                .list(caller.player())
                .thenAccept(challenges -> connection.send(OutgoingMessage.of(challenges, caller.re())));
    }
}
