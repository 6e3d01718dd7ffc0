package dev.parlour.client;

import dev.parlour.protocol.ClientMessage;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where a client connects, as whom, and how patient it is.
 *
 * @param name the name to play under; the server makes one up if there is none
 * @param token from an earlier {@code welcome}, to be that player again
 * @param bot whether to tell the server that a program is playing
 * @param heartbeat how often to ping; a link that is silent for three of these is taken for dead
 * @param patience how long to keep trying to reconnect
 * @param patches whether to ask the server for patches, which saves bytes; the listener gets whole updates either way
 * @param jwt gives a token of the operator's own login, for each connection that has no {@code token}
 * @param signIn a {@code login} or {@code register}, which is sent before the first welcome counts
 */
public record ClientSettings(
        ServerAddress server,
        @Nullable String name,
        @Nullable String token,
        boolean bot,
        Duration heartbeat,
        Duration patience,
        boolean patches,
        @Nullable Supplier<String> jwt,
        @Nullable ClientMessage signIn) {

    /** Makes settings for a guest, or the owner of a token. */
    public ClientSettings(
            ServerAddress server,
            @Nullable String name,
            @Nullable String token,
            boolean bot,
            Duration heartbeat,
            Duration patience,
            boolean patches) {
        this(server, name, token, bot, heartbeat, patience, patches, null, null);
    }

    /** Makes settings that ask for patches. */
    public ClientSettings(
            ServerAddress server,
            @Nullable String name,
            @Nullable String token,
            boolean bot,
            Duration heartbeat,
            Duration patience) {
        this(server, name, token, bot, heartbeat, patience, true);
    }
    /** Returns the settings of a new guest, who pings every five seconds and waits ten minutes for a lost server. */
    public static ClientSettings of(ServerAddress server) {
        return new ClientSettings(server, null, null, false, Duration.ofSeconds(5), Duration.ofMinutes(10));
    }

    /** Plays under this name. */
    public ClientSettings withName(@Nullable String newName) {
        return new ClientSettings(server, newName, token, bot, heartbeat, patience, patches, jwt, signIn);
    }

    /** Plays as the owner of this token. */
    public ClientSettings withToken(@Nullable String newToken) {
        return new ClientSettings(server, name, newToken, bot, heartbeat, patience, patches, jwt, signIn);
    }

    /**
     * Plays as a user of the operator's own login. The supplier is asked before each connection, on the client's thread,
     * and should give a token that has not expired. If it throws, that attempt to connect has failed.
     */
    public ClientSettings withJwt(Supplier<String> newJwt) {
        return new ClientSettings(server, name, null, bot, heartbeat, patience, patches, newJwt, null);
    }

    /** Logs in to an account, also on a server that takes no guests. */
    public ClientSettings withLogin(String account, String password) {
        return withSignIn(new ClientMessage.Login(account, password));
    }

    /** Registers a new account, also on a server that takes no guests. */
    public ClientSettings withRegistration(String account, String password) {
        return withSignIn(new ClientMessage.Register(account, password));
    }

    private ClientSettings withSignIn(ClientMessage request) {
        return new ClientSettings(server, null, null, bot, heartbeat, patience, patches, null, request);
    }

    /** Says that a program is playing. */
    public ClientSettings asBot() {
        return new ClientSettings(server, name, token, true, heartbeat, patience, patches, jwt, signIn);
    }

    /** Changes how soon a dead connection is noticed, and for how long the client tries to reconnect. */
    public ClientSettings withTiming(Duration newHeartbeat, Duration newPatience) {
        return new ClientSettings(server, name, token, bot, newHeartbeat, newPatience, patches, jwt, signIn);
    }

    /** Has the server send every update whole. */
    public ClientSettings withoutPatches() {
        return new ClientSettings(server, name, token, bot, heartbeat, patience, false, jwt, signIn);
    }

    @Override
    public String toString() {
        return "ClientSettings[server=" + server + ", name=" + name + "]";
    }
}
