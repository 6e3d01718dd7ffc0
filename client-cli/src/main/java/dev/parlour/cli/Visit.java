package dev.parlour.cli;

import dev.parlour.cli.local.Keyring;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A person's connection to a server, as whoever they were last time. */
final class Visit implements AutoCloseable {
    private final ServerAddress server;
    private final Keyring keyring;
    private final Terminal terminal;
    private Session session;
    private Welcome welcome;

    Visit(ServerAddress server, @Nullable String name, Keyring keyring, Terminal terminal) throws InterruptedException {
        this.server = server;
        this.keyring = keyring;
        this.terminal = terminal;
        session = connect(keyring.claim(name), ClientSettings.of(server), name);
        welcome = session.welcome(terminal);
        remember();
    }

    private Session connect(Optional<Keyring.Identity> saved, ClientSettings settings, @Nullable String name)
            throws InterruptedException {
        if (saved.isPresent()) {
            // Saying the saved name takes off any stage name from last time.
            Player player = saved.get().player();
            Session known = new Session(
                    settings.withToken(saved.get().token()).withName(isNameless(player) ? player.name() : null));
            if (known.greeted(terminal).filter(ErrorCode.BAD_TOKEN::equals).isEmpty()) {
                return known;
            }
            known.close();
            terminal.report("The server no longer knows " + player.name() + ", so you are a new guest.");
        }
        return new Session(settings.withName(name));
    }

    ServerAddress server() {
        return server;
    }

    Session session() {
        return session;
    }

    Welcome welcome() {
        return welcome;
    }

    /** Lends a name, for this visit only, to a guest who has just the one that the server made up. */
    void goBy(String stageName) throws InterruptedException {
        if (isNameless(welcome.player())) {
            session.close();
            session = new Session(
                    ClientSettings.of(server).withToken(welcome.token()).withName(stageName));
            welcome = session.welcome(terminal);
        }
    }

    private static boolean isNameless(Player player) {
        return player.guest() && player.name().matches("Guest \\d+");
    }

    /** Registers or logs in, and throws a {@link ClientException} if the server refuses. */
    void become(ClientMessage credentials) {
        welcome = (Welcome) session.ask(credentials);
        remember();
    }

    void logOut() {
        keyring.forget();
    }

    /** Looks at the unfinished games from a connection of its own, which takes no seat and has none to give up. */
    List<Room> unfinished() {
        List<Room> rooms = new ArrayList<>();
        if (welcome.rooms().isEmpty()) {
            return rooms;
        }
        try (Session look = new Session(ClientSettings.of(server).withToken(welcome.token()))) {
            for (String code : welcome.rooms()) {
                try {
                    if (look.ask(new ClientMessage.Watch(code)) instanceof Room room
                            && room.status() != RoomStatus.OVER) {
                        rooms.add(room);
                    }
                } catch (ClientException e) {
                    terminal.report("Your game in room " + code + " is out of reach. " + e.getMessage());
                }
            }
        }
        return rooms;
    }

    private void remember() {
        keyring.save(new Keyring.Identity(welcome.player(), welcome.token()));
    }

    @Override
    public void close() {
        session.close();
    }
}
