package dev.parlour.server.session;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.account.Identity;
import dev.parlour.server.host.RoomCodes;
import dev.parlour.server.limit.ConnectionLimits;
import dev.parlour.server.lobby.GameRequest;
import dev.parlour.server.lobby.TableLayout;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.RoomCommand;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Dispatches the requests of one connection. A returned future completes once the answer is sent. Whatever may open or
 * load a room is called on the connection's thread, so that the room gets the same event loop.
 */
final class RequestHandler {
    private final ClientConnection connection;
    private final ConnectionLimits connectionLimits;
    private final SessionServices services;
    private final Authentication authentication;
    private final HistoryHandler history;
    private final ChallengeHandler challenges;
    private final TournamentHandler tournaments;

    RequestHandler(
            ClientConnection connection,
            ConnectionLimits connectionLimits,
            SessionServices services,
            Authentication authentication) {
        this.connectionLimits = connectionLimits;
        this.connection = connection;
        this.services = services;
        this.authentication = authentication;
        this.history = new HistoryHandler(services.history());
        this.challenges = new ChallengeHandler(connection, connectionLimits, services);
        this.tournaments = new TournamentHandler(connection, connectionLimits, services);
    }

    CompletableFuture<?> handle(ClientMessage message, @Nullable RequestId id) {
        if (message instanceof ClientMessage.Hello hello) {
            return authentication.hello(hello, id);
        }
        if (message instanceof ClientMessage.Register register) {
            return authentication.register(register, id);
        }
        if (message instanceof ClientMessage.Login login) {
            return authentication.login(login, id);
        }
        Identity identity = authentication.identity();
        Caller caller = new Caller(authentication.peer(), identity.player(), id, connection.lag());
        if (message instanceof ClientMessage.ToRoom request) {
            return toRoom(caller, request, identity.seats().keySet());
        }
        if (message instanceof ClientMessage.Create create) {
            return create(caller, create);
        }
        if (message instanceof ClientMessage.Challenge challenge) {
            return challenges.challenge(caller, challenge);
        }
        if (message instanceof ClientMessage.Challenges) {
            return challenges.list(caller);
        }
        if (message instanceof ClientMessage.Block block) {
            return challenges.block(caller, block);
        }
        if (message instanceof ClientMessage.CreateTournament create) {
            return tournaments.create(caller, create);
        }
        if (message instanceof ClientMessage.ToTournament request) {
            return tournaments.handle(authentication.peer(), caller, request, identity.tournaments());
        }
        if (message instanceof ClientMessage.Queue queue) {
            return queue(caller, queue);
        }
        if (message instanceof ClientMessage.Unqueue) {
            return services.matchmaker()
                    .unqueue(caller.player().id(), caller.peer())
                    .thenCompose(dropped -> answer(new ServerMessage.Ok(), id));
        }
        if (message instanceof ClientMessage.Ping) {
            return answer(new ServerMessage.Pong(services.time().date()), id);
        }
        return toAccount(message, id);
    }

    private CompletableFuture<?> toAccount(ClientMessage message, @Nullable RequestId id) {
        CompletableFuture<?> done = message instanceof ClientMessage.ChangePassword change
                ? authentication.changePassword(change)
                : authentication.logout();
        return done.thenCompose(ended -> answer(new ServerMessage.Ok(), id));
    }

    /** Any answer reveals whether a room exists, so a request for another's room is limited as a guess of its code. */
    private CompletableFuture<?> toRoom(Caller caller, ClientMessage.ToRoom request, Set<String> own) {
        String code = RoomCodes.read(request.room()).orElseThrow(Refusal::noSuchRoom);
        if (authentication.peer().isIn(code) || own.contains(code)) {
            return submit(caller, request, code);
        }
        Runnable chargeWrongGuess = connectionLimits.admitCodeGuess();
        return submit(caller, request, code).whenComplete((done, failure) -> {
            if (failure != null
                    && Refusal.unwrap(failure) instanceof Refusal refusal
                    && refusal.code() == ErrorCode.NO_SUCH_ROOM) {
                chargeWrongGuess.run();
            }
        });
    }

    private CompletableFuture<?> submit(Caller caller, ClientMessage.ToRoom request, String code) {
        if (request instanceof ClientMessage.History wanted) {
            return history.handle(authentication.peer(), caller, wanted, code);
        }
        if (request instanceof ClientMessage.Join join) {
            return services.accounts()
                    .withRatings(caller.player())
                    .thenComposeAsync(
                            player -> services.rooms().submit(code, new RoomCommand.Join(caller, player, join.seat())),
                            connection);
        }
        ClientMessage.ToRoom checked = request instanceof ClientMessage.Chat chat
                ? new ClientMessage.Chat(code, services.textValidator().chat(chat.text()))
                : request;
        long since = System.nanoTime();
        CompletableFuture<Void> answered = services.rooms().submit(code, new RoomCommand.Request(caller, checked));
        if (request instanceof ClientMessage.Rematch) {
            SessionPeer asker = authentication.peer();
            return answered.thenRun(() -> asker.offeredRematch(code));
        }
        return request instanceof ClientMessage.Move
                ? answered.thenRun(() -> services.metrics().recordMoveLatency(System.nanoTime() - since))
                : answered;
    }

    private CompletableFuture<?> create(Caller caller, ClientMessage.Create create) {
        Rules rules = TermsValidator.rules(services.catalog(), create.game());
        connectionLimits.admitNewRoom();
        return services.accounts()
                .withRatings(caller.player())
                .thenComposeAsync(
                        player -> services.rooms().open(TermsValidator.roomSpec(rules, create, caller, player)),
                        connection);
    }

    private CompletableFuture<?> queue(Caller caller, ClientMessage.Queue queue) {
        Rules rules = TermsValidator.rules(services.catalog(), queue.game());
        GameTerms terms =
                TermsValidator.terms(rules, queue.options(), queue.clock(), !Boolean.FALSE.equals(queue.rated()));
        Level bot = queue.bot();
        if (bot != null && !rules.info().bots().contains(bot)) {
            throw Refusal.noSuchBot(rules.info());
        }
        GameRequest request = new GameRequest(terms, TableLayout.of(rules, terms.options()), bot);
        connectionLimits.admitNewRoom();
        return services.accounts()
                .withRatings(caller.player())
                .thenAcceptAsync(
                        player -> {
                            connection.send(OutgoingMessage.of(
                                    new ServerMessage.Queued(
                                            terms.game(), terms.options(), terms.clock(), terms.rated() && bot == null),
                                    caller.re()));
                            services.matchmaker().queue(player.seatedIn(rules), caller.peer(), request);
                        },
                        connection);
    }

    private CompletableFuture<?> answer(ServerMessage message, @Nullable RequestId id) {
        connection.send(OutgoingMessage.of(message, id));
        return CompletableFuture.completedFuture(null);
    }
}
