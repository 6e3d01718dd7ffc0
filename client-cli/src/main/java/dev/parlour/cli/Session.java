package dev.parlour.cli;

import dev.parlour.cli.local.Stop;
import dev.parlour.cli.words.Wording;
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
@SuppressWarnings("FutureReturnValueIgnored") // Outcomes go to the inbox.
final class Session implements AutoCloseable {
    private static final int MAX_UNREAD = 10_000;
    private static final Duration FAREWELL = Duration.ofSeconds(2);

    private final BlockingQueue<Happening> inbox = new LinkedBlockingQueue<>(MAX_UNREAD);
    private final ParlourClient client;
    private volatile boolean overflowed;
    private volatile boolean troubled;

    /** Connects a program. */
    Session(ClientSettings settings) {
        this(settings, news -> {});
    }

    /** Connects, and tells of the player's other rooms at once and on the client's thread, even during a prompt. */
    Session(ClientSettings settings, Consumer<ServerMessage.Activity> elsewhere) {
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
    void keepFinishedRooms() {
        client.keepFinishedRooms();
    }

    /** Waits for the answer to hello, telling of any delay, and throws a {@link ClientException} if it is a refusal. */
    Welcome greeted(Terminal terminal) throws InterruptedException {
        while (true) {
            try {
                return client.welcome().get(1, TimeUnit.SECONDS);
            } catch (ExecutionException e) {
                throw unwrap(e);
            } catch (TimeoutException e) {
                if (inbox.peek() instanceof Happening.Weather weather) {
                    terminal.report(weather.line());
                    inbox.remove();
                }
            }
        }
    }

    /** Says whether the server is away or putting a request off, so that its silence means nothing. */
    boolean troubled() {
        return troubled;
    }

    /** Waits for a request's answer, and throws a {@link ClientException} if it is refused. */
    ServerMessage ask(ClientMessage request) {
        try {
            return client.request(request).join();
        } catch (CompletionException e) {
            throw unwrap(e);
        }
    }

    /** Waits until the server has said hello. */
    Welcome welcome(Terminal terminal) throws InterruptedException {
        try {
            return greeted(terminal);
        } catch (ClientException e) {
            throw Stop.notWelcomed(e);
        }
    }

    void send(ClientMessage request) {
        client.request(request)
                .whenComplete((answer, fault) -> post(
                        fault == null
                                ? new Happening.Answered(request)
                                : new Happening.Refused(request, unwrap(fault))));
    }

    /** Sends a last request, and gives it a moment to arrive. */
    void sendLast(ClientMessage request) {
        client.request(request)
                .orTimeout(FAREWELL.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(fault -> new ServerMessage.Ok())
                .join();
    }

    void post(Happening happening) {
        if (!inbox.offer(happening)) {
            overflowed = true;
        }
    }

    /** Waits for the next thing to happen, and stops the command if that is the loss of its game. */
    Happening next(Duration patience) throws InterruptedException {
        Happening next = inbox.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
        if (overflowed) {
            throw Stop.failed("This client fell too far behind the server.");
        }
        if (next instanceof Happening.Lost lost) {
            throw Stop.failed(lost.why());
        }
        return next == null ? new Happening.Lull() : next;
    }

    @Override
    public void close() {
        client.close();
    }

    private static Happening translate(ClientEvent event) {
        if (event instanceof ClientEvent.Received received) {
            return received.message() instanceof ServerMessage.Notice notice && notice.room() == null
                    ? new Happening.Weather(Wording.notice(notice))
                    : new Happening.Heard(received.message());
        }
        if (event instanceof ClientEvent.PlaceLost lost) {
            return new Happening.Lost(lost.message());
        }
        if (event instanceof ClientEvent.Ended ended) {
            return new Happening.Lost(ended.message());
        }
        if (event instanceof ClientEvent.Delayed delayed) {
            return new Happening.Weather(delayed.message() + " Still trying...");
        }
        boolean mended = event instanceof ClientEvent.Reconnected;
        return new Happening.Weather(mended ? "Connected again." : "Connection lost. Reconnecting...", mended);
    }

    private static ClientException unwrap(Throwable fault) {
        return (ClientException) (fault.getCause() == null ? fault : fault.getCause());
    }
}
