package dev.parlour.cli.fullscreen;

import dev.parlour.cli.local.Keyring;
import dev.parlour.cli.local.Persona;
import dev.parlour.cli.local.Stop;
import dev.parlour.cli.page.Self;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientSettings;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who the player is on the line, at first whoever they were last time, and the seats that they hold. */
final class Identity implements Self {

    private final ClientSettings settings;
    private final Keyring keyring;
    private final Persona persona;
    private final Line line;
    private final Lookups lookups;
    private final Executor screen;

    /** The rooms in which this client has taken a seat. */
    private final Set<String> seats = new HashSet<>();

    private Consumer<ClientEvent> listener = event -> {};
    private Consumer<String> say = news -> {};
    private @Nullable Welcome welcome;
    private List<GameInfo> games = List.of();

    Identity(ClientSettings settings, Keyring keyring, Line line, Lookups lookups, Executor screen) {
        this.settings = settings;
        this.keyring = keyring;
        this.line = line;
        this.lookups = lookups;
        this.screen = screen;
        persona = new Persona(settings, keyring);
    }

    /** Starts to connect. If that fails, the screen's thread throws the cause. */
    void connect(Consumer<ClientEvent> listener, Consumer<String> say, Runnable ready) {
        this.listener = listener;
        this.say = say;
        line.listen(this::hear);
        lookups.fetch(
                routes -> {
                    Welcome greeted = persona.arrive(line::open, news -> screen.execute(() -> say.accept(news)));
                    return new Welcome(
                            greeted.protocol(), greeted.player(), greeted.token(), greeted.rooms(), routes.games());
                },
                greeted -> {
                    games = greeted.games();
                    become(greeted);
                    ready.run();
                },
                why -> {
                    throw Stop.notWelcomed(why);
                });
    }

    private void hear(ClientEvent event) {
        if (event instanceof ClientEvent.Ended ended && welcome != null) {
            throw Stop.failed(ended.message());
        }
        if (event instanceof ClientEvent.PlaceLost lost) {
            seats.remove(lost.room());
        } else if (welcome != null && event instanceof ClientEvent.Received received) {
            note(received.message());
        }
        listener.accept(event);
    }

    private void note(ServerMessage message) {
        if (message instanceof Welcome again) {
            boolean leavesSeats = !seats.isEmpty()
                    && !again.player().id().equals(welcome().player().id());
            become(again);
            if (leavesSeats) {
                // The old connection would claim the guest's seats for the account after any break.
                redial(persona.called(again.player().name()), this::show);
            }
        } else if (message instanceof ServerMessage.Room room && room.seat() != null && seats.add(room.room())) {
            keyring.noteRoom(welcome().player(), room.room());
        }
    }

    private void become(Welcome next) {
        if (welcome != null && !next.player().id().equals(welcome.player().id())) {
            seats.forEach(code -> listener.accept(new ClientEvent.PlaceLost("", code)));
            seats.clear();
        }
        show(next);
        persona.become(next);
    }

    private void show(Welcome next) {
        welcome = new Welcome(next.protocol(), next.player(), next.token(), next.rooms(), games);
    }

    private void redial(ClientSettings as, Consumer<Welcome> welcomed) {
        line.redial(as, seats, welcomed, say);
    }

    /** The name shows at once, so that the game's menu never greets the player by another. */
    @Override
    public void goBy(Optional<String> stageName) {
        String name = persona.nameFor(stageName);
        Welcome was = welcome();
        if (!name.equals(was.player().name())) {
            Player player =
                    new Player(was.player().id(), name, true, was.player().bot());
            show(new Welcome(was.protocol(), player, was.token(), was.rooms(), games));
            line.inTurn(() -> redial(persona.called(name), this::show));
        }
    }

    @Override
    public void rename(String name, Runnable done) {
        changeTo(persona.called(name), done);
    }

    @Override
    public void logOut(Runnable done) {
        keyring.forget();
        changeTo(settings.withName(null), done);
    }

    private void changeTo(ClientSettings as, Runnable done) {
        line.inTurn(() -> redial(as, greeted -> {
            become(greeted);
            done.run();
        }));
    }

    @Override
    public List<String> rooms() {
        return Stream.concat(
                        keyring.rooms(welcome().player()).stream(),
                        Stream.concat(seats.stream(), welcome().rooms().stream()))
                .distinct()
                .toList();
    }

    /** Gives the latest welcome, with the games' rules. */
    Welcome welcome() {
        return Objects.requireNonNull(welcome);
    }
}
