package dev.parlour.cli.fullscreen;

import dev.parlour.cli.local.Keyring;
import dev.parlour.cli.local.Persona;
import dev.parlour.cli.local.Stop;
import dev.parlour.cli.page.Self;
import dev.parlour.cli.page.Stage;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ParlourClient;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The connection, as whoever the player was last time. All that it hears is handed to the thread that draws. */
final class Line implements Self, AutoCloseable {

    private final ClientSettings settings;
    private final Keyring keyring;
    private final Persona persona;
    private final Executor screen;
    private final ExecutorService background = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "lookups");
        thread.setDaemon(true);
        return thread;
    });

    /** The rooms in which this client has taken a seat. */
    private final Set<String> seats = new HashSet<>();

    /** What was asked for while one connection was taking over from another. */
    private final Queue<Runnable> held = new ArrayDeque<>();

    private boolean redialling;
    private Consumer<ClientEvent> listener = event -> {};
    private Consumer<String> say = news -> {};
    private volatile @Nullable ParlourClient client;
    private @Nullable ParlourApi api;
    private @Nullable Welcome welcome;
    private List<GameInfo> games = List.of();
    private String trouble = "";

    Line(ClientSettings settings, Keyring keyring, Executor screen) {
        this.settings = settings;
        this.keyring = keyring;
        this.screen = screen;
        persona = new Persona(settings, keyring);
    }

    /** Starts to connect. If that fails, the screen's thread throws the cause. */
    void connect(Consumer<ClientEvent> listener, Consumer<String> say, Runnable ready) {
        this.listener = listener;
        this.say = say;
        fetch(
                routes -> {
                    Welcome greeted = persona.arrive(
                            as -> {
                                ParlourClient dialled = dial(as);
                                client = dialled;
                                return welcomeOf(dialled);
                            },
                            news -> screen.execute(() -> say.accept(news)));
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

    /** Only the connection in use is listened to. */
    private ParlourClient dial(ClientSettings as) {
        AtomicReference<ParlourClient> dialled = new AtomicReference<>();
        ParlourClient made = ParlourClient.connect(
                as,
                event -> screen.execute(() -> {
                    if (Objects.equals(dialled.get(), client)) {
                        hear(event);
                    }
                }));
        dialled.set(made);
        return made;
    }

    private static Welcome welcomeOf(ParlourClient dialled) {
        try {
            return dialled.welcome().join();
        } catch (CompletionException e) {
            throw unwrap(e);
        }
    }

    private void hear(ClientEvent event) {
        if (event instanceof ClientEvent.Disconnected) {
            trouble = "Connection lost. Reconnecting…";
        } else if (event instanceof ClientEvent.Delayed) {
            trouble = "The server is busy. Still trying…";
        } else if (event instanceof ClientEvent.Ended ended && welcome != null) {
            throw Stop.failed(ended.message());
        } else {
            trouble = "";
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

    /** A name is given only in hello, so a new connection takes over the seats before the old one hangs up. */
    private void redial(ClientSettings as, Consumer<Welcome> welcomed) {
        redialling = true;
        ParlourClient next = dial(as);
        fetch(
                routes -> welcomeOf(next),
                greeted -> {
                    ParlourClient old = Objects.requireNonNull(client);
                    client = next;
                    trouble = "";
                    CompletableFuture.allOf(greeted.rooms().stream()
                                    .filter(seats::contains)
                                    .map(code -> next.request(new ClientMessage.Join(code)))
                                    .toArray(CompletableFuture<?>[]::new))
                            .whenComplete((joined, fault) -> old.close());
                    welcomed.accept(greeted);
                    release();
                },
                why -> {
                    say.accept(why.getMessage());
                    release();
                });
    }

    private void release() {
        redialling = false;
        while (!redialling && !held.isEmpty()) {
            held.remove().run();
        }
    }

    private void inTurn(Runnable step) {
        if (redialling) {
            held.add(step);
        } else {
            step.run();
        }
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
            inTurn(() -> redial(persona.called(name), this::show));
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
        inTurn(() -> redial(as, greeted -> {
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

    ServerAddress server() {
        return settings.server();
    }

    /** Gives the latest welcome, with the games' rules. */
    Welcome welcome() {
        return Objects.requireNonNull(welcome);
    }

    /** Says what is wrong with the connection, which is nothing if it is empty. */
    String trouble() {
        return trouble;
    }

    void ask(ClientMessage request, Consumer<ServerMessage> answered, Consumer<ClientException> refused) {
        inTurn(() -> send(request, answered, refused));
    }

    private void send(ClientMessage request, Consumer<ServerMessage> answered, Consumer<ClientException> refused) {
        Objects.requireNonNull(client)
                .request(request)
                .whenComplete((answer, fault) -> screen.execute(() -> {
                    if (fault == null) {
                        answered.accept(answer);
                    } else {
                        refused.accept(unwrap(fault));
                    }
                }));
    }

    <T> void fetch(Stage.Lookup<T> lookup, Consumer<T> found, Consumer<ClientException> failed) {
        background.execute(() -> {
            try {
                api = api == null ? new ParlourApi(server()) : api;
                T result = lookup.from(api);
                screen.execute(() -> found.accept(result));
            } catch (ClientException e) {
                screen.execute(() -> failed.accept(e));
            } catch (RuntimeException e) {
                screen.execute(() -> {
                    throw e;
                });
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private static ClientException unwrap(Throwable fault) {
        return (ClientException) Objects.requireNonNullElse(fault.getCause(), fault);
    }

    @Override
    public void close() {
        background.shutdownNow();
        ParlourClient open = client;
        if (open != null) {
            open.close();
        }
    }
}
