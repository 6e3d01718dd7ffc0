package dev.parlour.server.session;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.director.Subscription;
import dev.parlour.server.director.Tournaments;
import dev.parlour.server.limit.ConnectionLimits;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.GameTerms;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Handles one connection's requests about tournaments. A returned future completes once the answer is sent. */
final class TournamentHandler {
    private final ClientConnection connection;
    private final ConnectionLimits connectionLimits;
    private final SessionServices services;

    TournamentHandler(ClientConnection connection, ConnectionLimits connectionLimits, SessionServices services) {
        this.connection = connection;
        this.connectionLimits = connectionLimits;
        this.services = services;
    }

    CompletableFuture<?> create(Caller caller, ClientMessage.CreateTournament request) {
        Rules rules = TermsValidator.rules(services.catalog(), request.game());
        GameTerms terms =
                TermsValidator.terms(rules, request.options(), request.clock(), Boolean.TRUE.equals(request.rated()));
        connectionLimits.admitNewRoom();
        return services.tournaments().create(caller, request, rules, terms);
    }

    /** Any answer reveals whether a tournament exists, so a request for another's is limited as a guess of its code. */
    CompletableFuture<?> handle(SessionPeer peer, Caller caller, ClientMessage.ToTournament request, List<String> own) {
        String code = Tournaments.code(request.tournament());
        FollowedTournaments followed = peer.followed();
        if (request instanceof ClientMessage.Unfollow) {
            followed.remove(code);
            connection.send(OutgoingMessage.of(new ServerMessage.Ok(), caller.re()));
            return CompletableFuture.completedFuture(null);
        }
        Runnable chargeWrongGuess =
                own.contains(code) || followed.has(code) ? () -> {} : connectionLimits.admitCodeGuess();
        connectionLimits.admitTournamentRequest();
        if (request instanceof ClientMessage.Enter enter && enter.bot() != null) {
            connectionLimits.admitNewRoom(); // Its games cost the server as much as a room against a bot does.
        }
        CompletableFuture<?> answered = request instanceof ClientMessage.Follow follow
                ? follow(followed, caller, code, Boolean.TRUE.equals(follow.brief()))
                : services.tournaments().request(caller, code, request);
        return answered.whenComplete((done, failure) -> {
            if (failure != null
                    && Refusal.unwrap(failure) instanceof Refusal refusal
                    && refusal.code() == ErrorCode.NO_SUCH_TOURNAMENT) {
                chargeWrongGuess.run();
            }
        });
    }

    private CompletableFuture<?> follow(FollowedTournaments followed, Caller caller, String code, boolean brief) {
        followed.requireSpaceFor(code);
        CompletableFuture<Subscription> subscribed = services.tournaments().follow(caller, code, brief);
        return subscribed.thenAcceptAsync(subscription -> followed.put(code, subscription), connection);
    }
}
