package dev.parlour.embed;

import dev.parlour.server.Server;
import java.net.URI;
import java.util.concurrent.CompletionStage;

/**
 * A server that runs in this process. Several may run at once.
 *
 * <pre>{@code
 * try (Parlour parlour = Parlour.builder().game(new ConnectFour()).start()) {
 *     System.out.println("Play at " + parlour.uri());
 * }
 * }</pre>
 */
public final class Parlour implements AutoCloseable {
    private final Server server;
    private final String adminToken;

    Parlour(Server server, String adminToken) {
        this.server = server;
        this.adminToken = adminToken;
    }

    /** Begins a server that, unless told otherwise, takes a free port on loopback and keeps nothing when it stops. */
    public static ParlourBuilder builder() {
        return new ParlourBuilder();
    }

    /** Gives the port of the web page, the HTTP routes and the WebSocket. */
    public int port() {
        return server.port();
    }

    /** Gives the server's address as seen from this machine, such as {@code http://127.0.0.1:8080}. */
    public URI uri() {
        return URI.create(server.url());
    }

    /** Gives the bearer token of the routes under {@code /api/admin}. */
    public String adminToken() {
        return adminToken;
    }

    /**
     * Completes, with the reason, if another server has taken over the database or the cluster has put this one out. It
     * then confirms no more moves, and should be closed.
     */
    public CompletionStage<String> lost() {
        return server.lost().minimalCompletionStage();
    }

    /** Tells the players, finishes the writes, and frees the port and the store. Closing again does nothing. */
    @Override
    public void close() {
        server.close();
    }
}
