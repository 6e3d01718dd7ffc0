package dev.parlour.cli.fullscreen;

import static dev.parlour.cli.connection.CommandEventQueue.unwrap;

import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourClient;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The full-screen client's connection, which can be replaced. All its events are handed to the UI thread. */
final class ActiveConnection implements AutoCloseable {

    private final BackgroundTasks tasks;

    /** The steps that wait until the connection has been replaced. */
    private final Queue<Runnable> deferred = new ArrayDeque<>();

    private boolean replacing;
    private Consumer<ClientEvent> listener = event -> {};
    private volatile Consumer<ClientEvent> observer = event -> {};
    private volatile @Nullable ParlourClient client;
    private String problem = "";

    ActiveConnection(BackgroundTasks tasks) {
        this.tasks = tasks;
    }

    void listen(Consumer<ClientEvent> listener) {
        this.listener = listener;
    }

    /** Also tells an observer of every event, of each welcome, and of each room that is left, as a lost place. */
    void observe(Consumer<ClientEvent> observer) {
        this.observer = observer;
    }

    /** Makes the first connection, and blocks until it is welcomed. */
    Welcome open(ClientSettings settings) {
        ParlourClient connecting = connect(settings);
        client = connecting;
        Welcome welcome = welcomeOf(connecting);
        observer.accept(new ClientEvent.Received(welcome));
        return welcome;
    }

    /** Opens a connection, whose events are ignored unless it is the active one. */
    private ParlourClient connect(ClientSettings settings) {
        AtomicReference<ParlourClient> connecting = new AtomicReference<>();
        ParlourClient made = ParlourClient.connect(
                settings,
                event -> tasks.onUiThread(() -> {
                    if (Objects.equals(connecting.get(), client)) {
                        onEvent(event);
                    }
                }));
        connecting.set(made);
        made.keepFinishedRooms();
        return made;
    }

    private static Welcome welcomeOf(ParlourClient connecting) {
        try {
            return connecting.welcome().join();
        } catch (CompletionException e) {
            throw unwrap(e);
        }
    }

    private void onEvent(ClientEvent event) {
        if (event instanceof ClientEvent.Disconnected) {
            problem = "Connection lost. Reconnecting…";
        } else if (event instanceof ClientEvent.Delayed) {
            problem = "The server is busy. Still trying…";
        } else {
            problem = "";
        }
        observer.accept(event);
        listener.accept(event);
    }

    /**
     * Replaces the connection, since only {@code hello} sets a name. The new one joins the rooms before the old closes.
     */
    void replace(ClientSettings settings, Set<String> seats, Consumer<Welcome> welcomed, Consumer<String> failed) {
        replacing = true;
        ParlourClient next = connect(settings);
        tasks.fetch(
                api -> welcomeOf(next),
                welcome -> {
                    ParlourClient old = Objects.requireNonNull(client);
                    client = next;
                    observer.accept(new ClientEvent.Received(welcome));
                    problem = "";
                    CompletableFuture.allOf(welcome.rooms().stream()
                                    .filter(seats::contains)
                                    .map(code -> next.request(new ClientMessage.Join(code)))
                                    .toArray(CompletableFuture<?>[]::new))
                            .whenComplete((joined, fault) -> old.close());
                    welcomed.accept(welcome);
                    finishReplacing();
                },
                why -> {
                    failed.accept(why.getMessage());
                    finishReplacing();
                });
    }

    private void finishReplacing() {
        replacing = false;
        while (!replacing && !deferred.isEmpty()) {
            deferred.remove().run();
        }
    }

    /** Runs a step now, or once the connection has been replaced. */
    void whenStable(Runnable step) {
        if (replacing) {
            deferred.add(step);
        } else {
            step.run();
        }
    }

    /** Describes what is wrong with the connection, or returns an empty string. */
    String problem() {
        return problem;
    }

    void ask(ClientMessage request, Consumer<ServerMessage> answered, Consumer<ClientException> refused) {
        whenStable(() -> send(request, answered, refused));
    }

    void input(ClientMessage.Input input) {
        Objects.requireNonNull(client).input(input);
    }

    private void send(ClientMessage request, Consumer<ServerMessage> answered, Consumer<ClientException> refused) {
        Objects.requireNonNull(client)
                .request(request)
                .whenComplete((answer, fault) -> tasks.onUiThread(() -> {
                    // Leaving is refused if the room has closed already.
                    if (request instanceof ClientMessage.Leave leave) {
                        observer.accept(new ClientEvent.PlaceLost("", leave.room()));
                    }
                    if (fault == null) {
                        answered.accept(answer);
                    } else {
                        refused.accept(unwrap(fault));
                    }
                }));
    }

    @Override
    public void close() {
        ParlourClient open = client;
        if (open != null) {
            open.close();
        }
    }
}
