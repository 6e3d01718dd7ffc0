package dev.parlour.cli.fullscreen;

import dev.parlour.cli.local.Keyring;
import dev.parlour.cli.local.Stop;
import dev.parlour.cli.page.Stage;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ParlourClient;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The connection, as whoever the player was last time. All that it hears is handed to the thread that draws. */
final class Line implements AutoCloseable {

    private final ClientSettings settings;
    private final Keyring keyring;
    private final Executor screen;
    private final ExecutorService background = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "lookups");
        thread.setDaemon(true);
        return thread;
    });

    private volatile @Nullable ParlourClient client;
    private @Nullable ParlourApi api;
    private @Nullable Welcome welcome;
    private List<GameInfo> games = List.of();
    private String trouble = "";

    Line(ClientSettings settings, Keyring keyring, Executor screen) {
        this.settings = settings;
        this.keyring = keyring;
        this.screen = screen;
    }

    /** Starts to connect. If that fails, the screen's thread throws the cause. */
    void connect(Consumer<ClientEvent> listener, Consumer<String> say, Runnable ready) {
        Consumer<ClientEvent> ear = event -> screen.execute(() -> hear(event, listener));
        // The JSON library and the HTTP client are both slow to start, so they start side by side.
        var claim = CompletableFuture.supplyAsync(() -> keyring.claim(settings.name()));
        fetch(
                routes -> {
                    Optional<Keyring.Identity> saved = claim.join();
                    Welcome greeted;
                    try {
                        greeted = dial(
                                saved.map(known -> settings.withToken(known.token())
                                                .withName(null))
                                        .orElse(settings),
                                ear);
                    } catch (ClientException e) {
                        if (saved.isEmpty()
                                || e.refusal()
                                        .filter(why -> why.code() == ErrorCode.BAD_TOKEN)
                                        .isEmpty()) {
                            throw e;
                        }
                        greeted = dial(settings, ear);
                        screen.execute(() -> say.accept("The server no longer knows "
                                + saved.get().player().name() + ", so you are a new guest."));
                    }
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

    private Welcome dial(ClientSettings as, Consumer<ClientEvent> ear) {
        ParlourClient dialled = ParlourClient.connect(as, ear);
        client = dialled;
        try {
            return dialled.welcome().join();
        } catch (CompletionException e) {
            throw unwrap(e);
        }
    }

    private void hear(ClientEvent event, Consumer<ClientEvent> listener) {
        if (event instanceof ClientEvent.Disconnected) {
            trouble = "Connection lost. Reconnecting…";
        } else if (event instanceof ClientEvent.Delayed) {
            trouble = "The server is busy. Still trying…";
        } else if (event instanceof ClientEvent.Ended ended && welcome != null) {
            throw Stop.failed(ended.message());
        } else {
            trouble = "";
        }
        if (welcome != null
                && event instanceof ClientEvent.Received received
                && received.message() instanceof Welcome again) {
            become(again);
        }
        listener.accept(event);
    }

    private void become(Welcome next) {
        welcome = new Welcome(next.protocol(), next.player(), next.token(), next.rooms(), games);
        keyring.save(new Keyring.Identity(next.player(), next.token()));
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

    void logOut() {
        keyring.forget();
    }

    void ask(ClientMessage request, Consumer<ServerMessage> answered, Consumer<ClientException> refused) {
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
