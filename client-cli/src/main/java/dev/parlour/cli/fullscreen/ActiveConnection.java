package dev.parlour.cli.fullscreen;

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
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The connection in use, which another can take over. All that it hears is handed to the thread that draws. */
final class ActiveConnection implements AutoCloseable {

    private final BackgroundTasks tasks;
    private final Executor screen;

    /** What was asked for while one connection was taking over from another. */
    private final Queue<Runnable> held = new ArrayDeque<>();

    private boolean redialling;
    private Consumer<ClientEvent> listener = event -> {};
    private volatile @Nullable ParlourClient client;
    private String trouble = "";

    ActiveConnection(BackgroundTasks tasks, Executor screen) {
        this.tasks = tasks;
        this.screen = screen;
    }

    void listen(Consumer<ClientEvent> listener) {
        this.listener = listener;
    }

    /** Makes the first connection, and blocks until it is welcomed. */
    Welcome open(ClientSettings as) {
        ParlourClient dialled = dial(as);
        client = dialled;
        return welcomeOf(dialled);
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
        made.keepFinishedRooms();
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
        } else {
            trouble = "";
        }
        listener.accept(event);
    }

    /** A name is given only in hello, so a new connection takes over the seats before the old one hangs up. */
    void redial(ClientSettings as, Set<String> seats, Consumer<Welcome> welcomed, Consumer<String> failed) {
        redialling = true;
        ParlourClient next = dial(as);
        tasks.fetch(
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
                    failed.accept(why.getMessage());
                    release();
                });
    }

    private void release() {
        redialling = false;
        while (!redialling && !held.isEmpty()) {
            held.remove().run();
        }
    }

    /** Takes a step now, or as soon as no connection is taking over. */
    void inTurn(Runnable step) {
        if (redialling) {
            held.add(step);
        } else {
            step.run();
        }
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

    private static ClientException unwrap(Throwable fault) {
        return (ClientException) Objects.requireNonNullElse(fault.getCause(), fault);
    }

    @Override
    public void close() {
        ParlourClient open = client;
        if (open != null) {
            open.close();
        }
    }
}
