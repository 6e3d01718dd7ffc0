package dev.parlour.server.session;

import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.account.Attendance;
import dev.parlour.server.account.Identity;
import dev.parlour.server.host.RoomCodes;
import dev.parlour.server.limit.Visit;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.Command;
import dev.parlour.server.room.Outgoing;
import dev.parlour.server.room.Refusal;
import dev.parlour.server.room.RoomNews;
import dev.parlour.server.room.Terms;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Sends each request of one connection to whoever deals with it. A future completes once the answer is sent. */
final class Desk implements Attendance.Attendee {
    private final Link link;
    private final Visit visit;
    private final Services services;
    private Presence presence;
    private @Nullable Identity identity;
    private @Nullable Refusal dismissal;
    private long mark;

    Desk(Link link, Visit visit, Services services) {
        this.visit = visit;
        this.link = link;
        this.services = services;
        this.presence = new Presence(link, visit::address, services.rooms());
    }

    CompletableFuture<?> handle(ClientMessage message, @Nullable RequestId id) {
        if (dismissal != null) {
            throw dismissal;
        }
        if (message instanceof ClientMessage.Hello
                || message instanceof ClientMessage.Login
                || message instanceof ClientMessage.Register) {
            mark = services.accounts().attendance().mark();
        }
        if (message instanceof ClientMessage.Hello hello) {
            return hello(hello, id);
        }
        if (identity == null) {
            throw new Refusal(ErrorCode.HELLO_FIRST, "Begin with {\"type\":\"hello\",\"protocol\":1}.");
        }
        Caller caller = new Caller(presence, identity.player(), id, link.lag());
        if (message instanceof ClientMessage.ToRoom request) {
            return toRoom(caller, request, identity.rooms());
        }
        if (message instanceof ClientMessage.Create create) {
            return create(caller, create);
        }
        if (message instanceof ClientMessage.Queue queue) {
            return queue(caller, queue);
        }
        if (message instanceof ClientMessage.Unqueue) {
            return services.lobby()
                    .unqueue(caller.player().id(), presence)
                    .thenCompose(dropped -> answer(new ServerMessage.Ok(), id));
        }
        if (message instanceof ClientMessage.Ping) {
            return answer(new ServerMessage.Pong(services.time().date()), id);
        }
        visit.askForLogin();
        if (message instanceof ClientMessage.Register register) {
            return welcome(services.accounts().register(identity, register, visit.address()), id);
        }
        return welcome(services.accounts().login((ClientMessage.Login) message, visit.address()), id);
    }

    @Nullable
    String playerName() {
        return identity == null ? null : identity.player().name();
    }

    @Override
    public void dismiss(Refusal why) {
        link.execute(() -> {
            dismissal = why;
            link.send(Outgoing.of(why.toMessage(null), null));
            link.hangUp();
        });
    }

    @Override
    public void tell(RoomNews news) {
        link.execute(() -> {
            if (identity != null && identity.player().id().equals(news.playerId())) {
                presence.tell(news);
            }
        });
    }

    void close() {
        services.accounts().attendance().leave(this);
        withdraw();
    }

    private void withdraw() {
        if (identity != null) {
            services.lobby().forget(identity.player().id(), presence);
        }
        presence.end();
    }

    private CompletableFuture<?> hello(ClientMessage.Hello hello, @Nullable RequestId id) {
        if (hello.protocol() != Codec.PROTOCOL) {
            throw new Refusal(ErrorCode.UNSUPPORTED_PROTOCOL, "This server speaks protocol " + Codec.PROTOCOL + ".");
        }
        if (identity != null) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "This connection has already said hello.");
        }
        boolean returning = hello.token() != null;
        if (!returning) {
            visit.askForGuest();
        }
        return welcome(
                services.accounts()
                        .hello(hello)
                        .thenApplyAsync(
                                found -> {
                                    visit.askToStay(returning);
                                    return found;
                                },
                                link),
                id);
    }

    private CompletableFuture<?> welcome(CompletableFuture<Identity> identifying, @Nullable RequestId id) {
        return identifying.thenAcceptAsync(
                found -> {
                    become(found);
                    List<GameInfo> games = services.catalog().games().stream()
                            .map(rules -> rules.info().withoutRules())
                            .toList();
                    var welcome = new ServerMessage.Welcome(
                            Codec.PROTOCOL, found.player(), found.token(), found.rooms(), games);
                    link.send(Outgoing.of(welcome, id));
                },
                link);
    }

    /** A connection that logs in as someone else no longer holds the seats or the ticket of who it was. */
    private void become(Identity next) {
        services.accounts().attendance().enter(this, next.player(), mark);
        if (identity != null && !identity.player().id().equals(next.player().id())) {
            withdraw();
            presence = new Presence(link, visit::address, services.rooms());
        }
        identity = next;
    }

    /** Any answer about a room tells whether it exists, so every request is a guess unless the room is one's own. */
    private CompletableFuture<?> toRoom(Caller caller, ClientMessage.ToRoom request, List<String> own) {
        String code = RoomCodes.read(request.room()).orElseThrow(Refusal::noSuchRoom);
        if (presence.isIn(code) || own.contains(code)) {
            return submit(caller, request, code);
        }
        Runnable missed = visit.askToGuess();
        return submit(caller, request, code).whenComplete((done, failure) -> {
            if (failure != null
                    && Refusal.unwrap(failure) instanceof Refusal refusal
                    && refusal.code() == ErrorCode.NO_SUCH_ROOM) {
                missed.run();
            }
        });
    }

    private CompletableFuture<?> submit(Caller caller, ClientMessage.ToRoom request, String code) {
        if (request instanceof ClientMessage.Join) {
            return services.accounts()
                    .visitor(caller.player())
                    .thenCompose(visitor -> services.rooms().submit(code, new Command.Join(caller, visitor)));
        }
        ClientMessage.ToRoom checked = request instanceof ClientMessage.Chat chat
                ? new ClientMessage.Chat(code, services.texts().chat(chat.text()))
                : request;
        long since = System.nanoTime();
        CompletableFuture<Void> answered = services.rooms().submit(code, new Command.Request(caller, checked));
        if (request instanceof ClientMessage.Rematch) {
            Presence asker = presence;
            return answered.thenRun(() -> asker.offeredRematch(code));
        }
        return request instanceof ClientMessage.Move
                ? answered.thenRun(() -> services.metrics().moveAnswered(System.nanoTime() - since))
                : answered;
    }

    private CompletableFuture<?> create(Caller caller, ClientMessage.Create create) {
        Rules rules = Wishes.rules(services.catalog(), create.game());
        visit.askForRoom();
        return services.accounts()
                .visitor(caller.player())
                .thenCompose(visitor -> services.rooms().open(Wishes.opening(rules, create, caller, visitor)));
    }

    private CompletableFuture<?> queue(Caller caller, ClientMessage.Queue queue) {
        Rules rules = Wishes.rules(services.catalog(), queue.game());
        Terms terms = Wishes.terms(rules, queue.options(), queue.clock(), !Boolean.FALSE.equals(queue.rated()));
        visit.askForRoom();
        return services.accounts().visitor(caller.player()).thenAccept(visitor -> {
            link.send(Outgoing.of(
                    new ServerMessage.Queued(terms.game(), terms.options(), terms.clock(), terms.rated()),
                    caller.re()));
            services.lobby()
                    .queue(
                            visitor.entering(rules),
                            caller.peer(),
                            terms,
                            rules.info().dropIn() ? 1 : rules.seats(terms.options()));
        });
    }

    private CompletableFuture<?> answer(ServerMessage message, @Nullable RequestId id) {
        link.send(Outgoing.of(message, id));
        return CompletableFuture.completedFuture(null);
    }
}
