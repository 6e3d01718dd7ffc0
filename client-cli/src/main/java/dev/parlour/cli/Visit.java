package dev.parlour.cli;

import dev.parlour.cli.local.Keyring;
import dev.parlour.cli.local.Persona;
import dev.parlour.cli.local.Returning;
import dev.parlour.cli.local.Stop;
import dev.parlour.cli.words.Wording;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Activity;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;

/** A person's connection to a server, as whoever they were last time. */
final class Visit implements AutoCloseable {
    private final ServerAddress server;
    private final Keyring keyring;
    private final Terminal terminal;
    private final Persona persona;
    private @Nullable Session session;
    private volatile @Nullable Welcome welcome;

    /** The player's unfinished games, oldest first. The client's thread keeps it up to date. */
    private final Set<String> rooms = new CopyOnWriteArraySet<>();

    Visit(ClientSettings settings, Keyring keyring, Terminal terminal) throws InterruptedException {
        this.server = settings.server();
        this.keyring = keyring;
        this.terminal = terminal;
        persona = new Persona(settings, keyring);
        try {
            become(persona.arrive(this::dial, terminal::report));
        } catch (ClientException e) {
            throw Stop.notWelcomed(e);
        }
    }

    private void become(Welcome next) {
        welcome = next;
        rooms.clear();
        rooms.addAll(next.rooms());
        persona.become(next);
    }

    private void tell(Activity news) {
        Welcome known = welcome;
        boolean unfinished = news.seat() != null && news.status() != RoomStatus.OVER;
        if (unfinished) {
            rooms.add(news.room());
        } else {
            rooms.remove(news.room());
        }
        if (known == null) {
            return;
        }
        String title = known.games().stream()
                .filter(game -> game.id().equals(news.game()))
                .map(GameInfo::title)
                .findFirst()
                .orElse(news.game());
        String sentence = Wording.activity(news, title);
        if (!sentence.isEmpty()) {
            terminal.report(sentence + (unfinished ? " Go to it with: " + returning(news.room()) : ""));
        }
    }

    /** Gives the command that brings this player to one of their rooms. */
    String returning(String code) {
        return Returning.command(code, server, welcome().player());
    }

    private Welcome dial(ClientSettings as) throws InterruptedException {
        close();
        session = new Session(as, this::tell);
        session.keepFinishedRooms();
        return session.greeted(terminal);
    }

    ServerAddress server() {
        return server;
    }

    Session session() {
        return Objects.requireNonNull(session);
    }

    Welcome welcome() {
        return Objects.requireNonNull(welcome);
    }

    /** Takes a game's stage name, for this visit only, if the player has no name of their own. */
    void goBy(Optional<String> stageName) throws InterruptedException {
        String name = persona.nameFor(stageName);
        if (!name.equals(welcome().player().name())) {
            try {
                welcome = dial(persona.called(name));
            } catch (ClientException e) {
                throw Stop.notWelcomed(e);
            }
        }
    }

    /** Registers or logs in, and throws a {@link ClientException} if the server refuses. */
    void signIn(ClientMessage credentials) {
        become((Welcome) session().ask(credentials));
    }

    /** Forgets the token on this machine and has the server end it. The connection is closed afterwards. */
    void logOut() {
        keyring.forget();
        try {
            session().ask(new ClientMessage.Logout());
        } catch (ClientException e) {
            throw Stop.failed(
                    "You are logged out on this machine, but the server has not confirmed it. " + e.getMessage());
        }
    }

    List<Listing> unfinished() throws InterruptedException {
        return rooms.isEmpty()
                ? List.of()
                : new ParlourApi(server)
                        .listings(List.copyOf(rooms)).stream()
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
