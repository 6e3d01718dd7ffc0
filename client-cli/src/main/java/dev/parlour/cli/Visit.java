package dev.parlour.cli;

import dev.parlour.cli.local.Keyring;
import dev.parlour.cli.local.Persona;
import dev.parlour.cli.local.Stop;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A person's connection to a server, as whoever they were last time. */
final class Visit implements AutoCloseable {
    private final ServerAddress server;
    private final Keyring keyring;
    private final Terminal terminal;
    private final Persona persona;
    private @Nullable Session session;
    private Welcome welcome;

    Visit(ServerAddress server, @Nullable String name, Keyring keyring, Terminal terminal) throws InterruptedException {
        this.server = server;
        this.keyring = keyring;
        this.terminal = terminal;
        persona = new Persona(ClientSettings.of(server).withName(name), keyring);
        try {
            welcome = persona.arrive(this::dial, terminal::report);
        } catch (ClientException e) {
            throw Stop.notWelcomed(e);
        }
        persona.become(welcome);
    }

    private Welcome dial(ClientSettings as) throws InterruptedException {
        close();
        session = new Session(as);
        return session.greeted(terminal);
    }

    ServerAddress server() {
        return server;
    }

    Session session() {
        return Objects.requireNonNull(session);
    }

    Welcome welcome() {
        return welcome;
    }

    /** Takes a game's stage name, for this visit only, if the player has no name of their own. */
    void goBy(Optional<String> stageName) throws InterruptedException {
        String name = persona.nameFor(stageName);
        if (!name.equals(welcome.player().name())) {
            try {
                welcome = dial(persona.called(name));
            } catch (ClientException e) {
                throw Stop.notWelcomed(e);
            }
        }
    }

    /** Registers or logs in, and throws a {@link ClientException} if the server refuses. */
    void become(ClientMessage credentials) {
        welcome = (Welcome) session().ask(credentials);
        persona.become(welcome);
    }

    void logOut() {
        keyring.forget();
    }

    List<Listing> unfinished() throws InterruptedException {
        return welcome.rooms().isEmpty()
                ? List.of()
                : new ParlourApi(server)
                        .listings(welcome.rooms()).stream()
                                .filter(room -> room.status() != RoomStatus.OVER)
                                .toList();
    }

    @Override
    public void close() {
        if (session != null) {
            session.close();
        }
    }
}
