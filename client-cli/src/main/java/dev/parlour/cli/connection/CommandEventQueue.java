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
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Lines up all that a client, and anyone else, has to tell a command, so that the command can be a plain loop. */
@SuppressWarnings("FutureReturnValueIgnored")
public // Outcomes go to the inbox.
final class CommandEventQueue implements AutoCloseable {
    private static final int MAX_UNREAD = 10_000;
    private static final Duration FAREWELL = Duration.ofSeconds(2);

    private final BlockingQueue<CommandEvent> inbox = new LinkedBlockingQueue<>(MAX_UNREAD);
    private final ParlourClient client;
    private volatile boolean overflowed;
    private volatile boolean troubled;

    /** Connects a program. */
    public CommandEventQueue(ClientSettings settings) {
        this(settings, news -> {});
    }

    /** Connects, and tells of the player's other rooms at once and on the client's thread, even during a prompt. */
    public CommandEventQueue(ClientSettings settings, Consumer<ServerMessage.Activity> elsewhere) {
        client = ParlourClient.connect(settings, event -> {
            troubled = event instanceof ClientEvent.Disconnected || event instanceof ClientEvent.Delayed;
            if (event instanceof ClientEvent.Received received
                    && received.message() instanceof ServerMessage.Activity news) {
                elsewhere.accept(news);
            } else {
                post(translate(event));
            }
        });
    }

    /** Stays in a finished room until it is left, as a person who is still looking at it expects. */
    public void keepFinishedRooms() {
        client.keepFinishedRooms();
    }

    /** Waits for the answer to hello, telling of any delay, and throws a {@link ClientException} if it is a refusal. */
    public Welcome greeted(Terminal terminal) throws InterruptedException {
        while (true) {
            try {
                return client.welcome().get(1, TimeUnit.SECONDS);
            } catch (ExecutionException e) {
                throw unwrap(e);
            } catch (TimeoutException e) {
                if (inbox.peek() instanceof CommandEvent.Weather weather) {
                    terminal.report(weather.line());
                    inbox.remove();
                }
            }
        }
    }

    /** Says whether the server is away or putting a request off, so that its silence means nothing. */
    public boolean troubled() {
        return troubled;
    }

    /** Waits for a request's answer, and throws a {@link ClientException} if it is refused. */
    public ServerMessage ask(ClientMessage request) {
        try {
            return client.request(request).join();
        } catch (CompletionException e) {
            throw unwrap(e);
        }
    }

    /** Waits until the server has said hello. */
    public Welcome welcome(Terminal terminal) throws InterruptedException {
        try {
            return greeted(terminal);
        } catch (ClientException e) {
            throw CommandFailure.notWelcomed(e);
        }
    }

    public void send(ClientMessage request) {
        client.request(request)
                .whenComplete((answer, fault) -> post(
                        fault == null
                                ? new CommandEvent.Answered(request)
                                : new CommandEvent.Refused(request, unwrap(fault))));
    }

    /** Sends a last request, and gives it a moment to arrive. */
    public void sendLast(ClientMessage request) {
        client.request(request)
                .orTimeout(FAREWELL.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(fault -> new ServerMessage.Ok())
                .join();
    }

    public void post(CommandEvent happening) {
        if (!inbox.offer(happening)) {
            overflowed = true;
        }
    }

    /** Waits for the next thing to happen, and stops the command if that is the loss of its game. */
    public CommandEvent next(Duration patience) throws InterruptedException {
        CommandEvent next = inbox.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
        if (overflowed) {
            throw CommandFailure.failed("This client fell too far behind the server.");
        }
        if (next instanceof CommandEvent.Lost lost) {
            throw CommandFailure.failed(lost.why());
        }
        return next == null ? new CommandEvent.Lull() : next;
    }

    @Override
    public void close() {
        client.close();
    }

    private static CommandEvent translate(ClientEvent event) {
        if (event instanceof ClientEvent.Received received) {
            return received.message() instanceof ServerMessage.Notice notice && notice.room() == null
                    ? new CommandEvent.Weather(RoomText.notice(notice))
                    : new CommandEvent.Heard(received.message());
        }
        if (event instanceof ClientEvent.PlaceLost lost) {
            return new CommandEvent.Lost(lost.message());
        }
        if (event instanceof ClientEvent.Ended ended) {
            return new CommandEvent.Lost(ended.message());
        }
        if (event instanceof ClientEvent.Delayed delayed) {
            return new CommandEvent.Weather(delayed.message() + " Still trying...");
        }
        boolean mended = event instanceof ClientEvent.Reconnected;
        return new CommandEvent.Weather(mended ? "Connected again." : "Connection lost. Reconnecting...", mended);
    }

    private static ClientException unwrap(Throwable fault) {
        return (ClientException) (fault.getCause() == null ? fault : fault.getCause());
    }
}
