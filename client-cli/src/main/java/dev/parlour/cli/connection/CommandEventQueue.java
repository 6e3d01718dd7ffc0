package dev.parlour.cli.connection;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourClient;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Queues the events of a client and of the keyboard, so that a command can handle them in a plain loop. */
@SuppressWarnings("FutureReturnValueIgnored") // Each outcome is posted to the queue.
public final class CommandEventQueue implements AutoCloseable {
    private static final int MAX_UNREAD = 10_000;
    private static final Duration LAST_REQUEST_TIMEOUT = Duration.ofSeconds(2);

    private final BlockingQueue<CommandEvent> queue = new LinkedBlockingQueue<>(MAX_UNREAD);
    private final ParlourClient client;
    private volatile Consumer<ClientEvent> observer = event -> {};
    private volatile Runnable reconnected = () -> {};
    private volatile boolean overflowed;
    private volatile boolean serverUnavailable;

    /** Connects. Activity in the player's other rooms bypasses the queue, so it is reported even during a prompt. */
    public CommandEventQueue(ClientSettings settings, Consumer<ServerMessage.Activity> onActivity) {
        client = ParlourClient.connect(settings, event -> {
            observer.accept(event);
            if (event instanceof ClientEvent.Reconnected) {
                reconnected.run();
            }
            serverUnavailable = event instanceof ClientEvent.Disconnected || event instanceof ClientEvent.Delayed;
            if (event instanceof ClientEvent.Received received
                    && received.message() instanceof ServerMessage.Activity activity) {
                onActivity.accept(activity);
            } else {
                post(translate(event));
            }
        });
    }

    /** Tells an observer of the welcome, and then of every event as it comes, on the client's thread. */
    public void observe(Consumer<ClientEvent> observer) {
        this.observer = observer;
        client.welcome().thenAccept(welcome -> observer.accept(new ClientEvent.Received(welcome)));
    }

    /** Sets a step to run on the client's thread after each reconnection. */
    public void onReconnect(Runnable step) {
        reconnected = step;
    }

    /** Sends a request whose outcome is not posted to the queue. */
    public CompletableFuture<ServerMessage> request(ClientMessage request) {
        return client.request(request);
    }

    /** Stays in a finished room until it is left, as a person who is still looking at it expects. */
    public void keepFinishedRooms() {
        client.keepFinishedRooms();
    }

    /** Waits for the welcome and reports any delay. A refusal is thrown as a {@link ClientException}. */
    public Welcome awaitWelcome(Terminal terminal) throws InterruptedException {
        while (true) {
            try {
                return client.welcome().get(1, TimeUnit.SECONDS);
            } catch (ExecutionException e) {
                throw unwrap(e);
            } catch (TimeoutException e) {
                if (queue.peek() instanceof CommandEvent.ConnectionStatus connectionStatus) {
                    terminal.report(connectionStatus.line());
                    queue.remove();
                }
            }
        }
    }

    /** Returns whether the server is disconnected or delaying a request, which explains any silence. */
    public boolean serverUnavailable() {
        return serverUnavailable;
    }

    /** Waits for a request's answer, and throws a {@link ClientException} if it is refused. */
    public ServerMessage ask(ClientMessage request) {
        try {
            return client.request(request).join();
        } catch (CompletionException e) {
            throw unwrap(e);
        }
    }

    /** Waits for the answer to a request about a tournament, and stops the command if it is refused. */
    public ServerMessage.Standings standings(ClientMessage request) {
        try {
            return (ServerMessage.Standings) ask(request);
        } catch (ClientException refused) {
            throw CommandFailure.because(refused);
        }
    }

    /** Waits for the welcome, and stops the command if there is none. */
    public Welcome welcome(Terminal terminal) throws InterruptedException {
        try {
            return awaitWelcome(terminal);
        } catch (ClientException e) {
            throw CommandFailure.cannotConnect(e);
        }
    }

    public void send(ClientMessage request) {
        client.request(request)
                .whenComplete((answer, fault) -> post(
                        fault == null
                                ? new CommandEvent.Answered(request)
                                : new CommandEvent.Refused(request, unwrap(fault))));
    }

    public void input(ClientMessage.Input input) {
        client.input(input);
    }

    /** Returns whether every event so far has been taken. */
    public boolean isEmpty() {
        return queue.isEmpty();
    }

    /** Sends a last request, and gives it a moment to arrive. */
    public void sendLast(ClientMessage request) {
        client.request(request)
                .orTimeout(LAST_REQUEST_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(fault -> new ServerMessage.Ok())
                .join();
    }

    public void post(CommandEvent event) {
        if (!queue.offer(event)) {
            overflowed = true;
        }
    }

    /** Waits for the next event, and stops the command if its room or connection is permanently lost. */
    public CommandEvent next(Duration timeout) throws InterruptedException {
        CommandEvent next = queue.poll(timeout.toMillis(), TimeUnit.MILLISECONDS);
        if (overflowed) {
            throw CommandFailure.failed("This client fell too far behind the server.");
        }
        if (next instanceof CommandEvent.Lost lost) {
            throw CommandFailure.failed(lost.why());
        }
        return next == null ? new CommandEvent.Idle() : next;
    }

    @Override
    public void close() {
        client.close();
    }

    private static CommandEvent translate(ClientEvent event) {
        if (event instanceof ClientEvent.Received received) {
            return received.message() instanceof ServerMessage.Notice notice
                            && notice.room() == null
                            && !notice.code().equals(ServerMessage.Notice.BOTS_OFFERED)
                    ? new CommandEvent.ConnectionStatus(RoomText.notice(notice))
                    : new CommandEvent.Received(received.message());
        }
        if (event instanceof ClientEvent.PlaceLost lost) {
            return new CommandEvent.Lost(lost.message());
        }
        if (event instanceof ClientEvent.Ended ended) {
            return new CommandEvent.Lost(ended.message());
        }
        if (event instanceof ClientEvent.Delayed delayed) {
            return new CommandEvent.ConnectionStatus(delayed.message() + " Still trying...");
        }
        boolean reconnected = event instanceof ClientEvent.Reconnected;
        return new CommandEvent.ConnectionStatus(
                reconnected ? "Connected again." : "Connection lost. Reconnecting...", reconnected);
    }

    /** Returns the failure of one of the client's futures, however it was wrapped. */
    public static ClientException unwrap(Throwable fault) {
        return (ClientException) (fault.getCause() == null ? fault : fault.getCause());
    }
}
