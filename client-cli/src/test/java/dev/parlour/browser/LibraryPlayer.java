package dev.parlour.browser;

import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourClient;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Someone who plays through the client library, which costs a test far less than a second browser. */
final class LibraryPlayer implements AutoCloseable {
    /** The first room that they are put in. */
    final CompletableFuture<ServerMessage.Room> room = new CompletableFuture<>();

    final ServerMessage.Welcome welcome;
    private final ParlourClient client;

    LibraryPlayer(RestartableServer server, String name) {
        this(ClientSettings.of(address(server)).withName(name));
    }

    private LibraryPlayer(ClientSettings settings) {
        client = ParlourClient.connect(settings, event -> {
            if (event instanceof ClientEvent.Received heard && heard.message() instanceof ServerMessage.Room first) {
                room.complete(first);
            }
        });
        try {
            welcome = client.welcome().join();
        } catch (CompletionException e) {
            client.close();
            throw e;
        }
    }

    /** Connects as the player who has this token. */
    static LibraryPlayer withToken(RestartableServer server, String token) {
        return new LibraryPlayer(ClientSettings.of(address(server)).withToken(token));
    }

    static ServerAddress address(RestartableServer server) {
        return ServerAddress.parse(server.url(""));
    }

    ServerMessage ask(ClientMessage request) {
        return client.request(request).join();
    }

    ServerMessage.Room join(String code) {
        return (ServerMessage.Room) ask(new ClientMessage.Join(code));
    }

    /** Opens a room that the lobby lists, and gives its code. */
    String list(String game) {
        return ((ServerMessage.Room) ask(new ClientMessage.Create(game, null, null, null, null, true, null))).room();
    }

    /** Makes the first moves of a game of chess, with this player as White. */
    void playChess(String code, LibraryPlayer black, String... moves) {
        for (int ply = 0; ply < moves.length; ply++) {
            (ply % 2 == 0 ? this : black).move(code, Map.of("kind", "move", "text", moves[ply]));
        }
    }

    ServerMessage.Update move(String code, Map<String, Object> move) {
        return (ServerMessage.Update) ask(new ClientMessage.Move(code, Payload.of(move), null));
    }

    @Override
    public void close() {
        client.close();
    }
}
