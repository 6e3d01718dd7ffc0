package dev.parlour.server.session;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.account.Identity;
import dev.parlour.server.account.LocalOnlinePlayers;
import dev.parlour.server.limit.ConnectionLimits;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.RoomChangeNotification;
import dev.parlour.server.room.RoomCommand;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The identity of one connection, and the requests that change it. It is confined to the connection's thread. */
final class Authentication implements LocalOnlinePlayers.Listener {
    private static final String LOGGED_OUT = "You have been logged out, from another window or device.";

    private final ClientConnection connection;
    private final ConnectionLimits connectionLimits;
    private final SessionServices services;
    private SessionPeer peer;
    private @Nullable Identity identity;
    private @Nullable Refusal dismissal;

    /** The last hello without its JWT, which matters to a registration that follows its refusal. */
    private ClientMessage.Hello lastHello = new ClientMessage.Hello(Codec.PROTOCOL, null, null, null);

    Authentication(ClientConnection connection, ConnectionLimits connectionLimits, SessionServices services) {
        this.connection = connection;
        this.connectionLimits = connectionLimits;
        this.services = services;
        this.peer = new SessionPeer(connection, connectionLimits::address, services.rooms());
    }

    /** Returns the identity, or refuses a connection that has not said hello or has been dismissed. */
    Identity identity() {
        refuseIfDismissed();
        if (identity == null) {
            throw new Refusal(ErrorCode.HELLO_FIRST, "Begin with {\"type\":\"hello\",\"protocol\":1}.");
        }
        return identity;
    }

    SessionPeer peer() {
        return peer;
    }

    @Nullable
    String playerName() {
        return identity == null ? null : identity.player().name();
    }

    CompletableFuture<?> hello(ClientMessage.Hello hello, @Nullable RequestId id) {
        refuseIfDismissed();
        if (hello.protocol() != Codec.PROTOCOL) {
            throw new Refusal(ErrorCode.UNSUPPORTED_PROTOCOL, "This server speaks protocol " + Codec.PROTOCOL + ".");
        }
        if (identity != null) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "This connection has already said hello.");
        }
        connection.usePatches(Boolean.TRUE.equals(hello.patches()));
        lastHello = new ClientMessage.Hello(Codec.PROTOCOL, null, hello.token(), hello.bot());
        boolean returning = hello.token() != null || hello.jwt() != null;
        if (!returning && services.accounts().takesGuests()) {
            connectionLimits.admitGuest();
        }
        return admit(() -> services.accounts().hello(hello), returning, id);
    }

    CompletableFuture<?> register(ClientMessage.Register register, @Nullable RequestId id) {
        if (mayStandInForHello()) {
            connectionLimits.admitLogin();
            connectionLimits.admitGuest();
            return admit(
                    () -> services.accounts().registerAfter(lastHello, register, connectionLimits.address()),
                    false,
                    id);
        }
        Identity guest = identity();
        connectionLimits.admitLogin();
        return welcome(() -> services.accounts().register(guest, register, connectionLimits.address()), id);
    }

    CompletableFuture<?> login(ClientMessage.Login login, @Nullable RequestId id) {
        Supplier<CompletableFuture<Identity>> check =
                () -> services.accounts().login(login, connectionLimits.address());
        if (mayStandInForHello()) {
            connectionLimits.admitLogin();
            return admit(check, true, id);
        }
        identity();
        connectionLimits.admitLogin();
        return welcome(check, id);
    }

    /** Where there are no guests, nobody could say hello before they have logged in or registered. */
    private boolean mayStandInForHello() {
        refuseIfDismissed();
        return identity == null && !services.accounts().takesGuests();
    }

    /** Welcomes the connection's first player, who counts against the limit on players. */
    private CompletableFuture<?> admit(
            Supplier<CompletableFuture<Identity>> check, boolean returning, @Nullable RequestId id) {
        return welcome(
                () -> check.get()
                        .thenApplyAsync(
                                found -> {
                                    connectionLimits.admitPlayer(returning);
                                    return found;
                                },
                                connection),
                id);
    }

    /** Completes once the token is revoked on every node. This connection stays open, with no identity. */
    CompletableFuture<?> logout() {
        Identity was = identity();
        return services.accounts()
                .logout(was)
                .thenComposeAsync(
                        removed -> {
                            services.accounts().onlinePlayers().remove(this);
                            forgetIdentity();
                            return services.onlinePlayers().logOut(was.player().id(), List.of(was.tokenHash()));
                        },
                        connection);
    }

    /** Completes once the account's other tokens are revoked on every node. */
    CompletableFuture<?> changePassword(ClientMessage.ChangePassword change) {
        Identity own = identity();
        connectionLimits.admitLogin();
        return services.accounts()
                .changePassword(own, change, connectionLimits.address())
                .thenCompose(
                        ended -> services.onlinePlayers().logOut(own.player().id(), ended));
    }

    @Override
    public void dismiss(Refusal why) {
        connection.execute(() -> sendAndClose(why, why.toMessage(null)));
    }

    @Override
    public void logOut(Set<String> tokenHashes) {
        connection.execute(() -> {
            if (identity != null && tokenHashes.contains(identity.tokenHash())) {
                sendAndClose(
                        new Refusal(ErrorCode.BAD_TOKEN, LOGGED_OUT),
                        new ServerMessage.Notice(ServerMessage.Notice.LOGGED_OUT, LOGGED_OUT, null));
            }
        });
    }

    @Override
    public void rename(Player player) {
        connection.execute(() -> {
            if (identity != null && identity.player().id().equals(player.id())) {
                identity = identity.renamedTo(player);
                peer.rename(identity.player());
            }
        });
    }

    @Override
    public void tell(RoomChangeNotification activity) {
        connection.execute(() -> {
            if (identity != null && identity.player().id().equals(activity.playerId())) {
                if (activity.invitation() != null) {
                    services.challengeInbox().delivered(activity.playerId(), activity.invitation());
                }
                peer.tell(activity);
            }
        });
    }

    void close() {
        services.accounts().onlinePlayers().remove(this);
        leaveQueueAndRooms();
    }

    private void refuseIfDismissed() {
        if (dismissal != null) {
            throw dismissal;
        }
    }

    /** Requests that the client has already sent are refused from here on. */
    private void sendAndClose(Refusal why, ServerMessage last) {
        if (dismissal == null) {
            dismissal = why;
            connection.send(OutgoingMessage.of(last, null));
            connection.close();
        }
    }

    private CompletableFuture<?> welcome(Supplier<CompletableFuture<Identity>> check, @Nullable RequestId id) {
        long version = services.accounts().onlinePlayers().version();
        return check.get()
                .thenAcceptAsync(
                        found ->
                                connection.send(OutgoingMessage.of(welcomeMessage(assumeIdentity(found, version)), id)),
                        connection);
    }

    private ServerMessage.Welcome welcomeMessage(Identity found) {
        List<GameInfo> games = services.catalog().games().stream()
                .map(rules -> rules.info().withoutRules())
                .toList();
        return new ServerMessage.Welcome(
                Codec.PROTOCOL,
                found.player(),
                found.token(),
                List.copyOf(found.seats().keySet()),
                games,
                found.seats(),
                services.timeLimits(),
                found.tournaments().isEmpty() ? null : found.tournaments(),
                found.turns().isEmpty() ? null : found.turns());
    }

    /** A connection that logs in as someone else leaves the rooms and the queue of its old identity. */
    private Identity assumeIdentity(Identity checked, long version) {
        Identity next = services.accounts().onlinePlayers().add(this, checked, version);
        if (identity != null && !identity.player().id().equals(next.player().id())) {
            forgetIdentity();
        }
        identity = next;
        if (next.renamed()) {
            next.seats().keySet().forEach(room -> services.rooms().tell(room, new RoomCommand.Rename(next.player())));
            next.tournaments().forEach(code -> services.tournaments().rename(code, next.player()));
            services.onlinePlayers().rename(next.player());
        }
        return next;
    }

    private void forgetIdentity() {
        leaveQueueAndRooms();
        peer = new SessionPeer(connection, connectionLimits::address, services.rooms());
        identity = null;
    }

    private void leaveQueueAndRooms() {
        if (identity != null) {
            services.matchmaker().forget(identity.player().id(), peer);
        }
        peer.end();
    }
}
