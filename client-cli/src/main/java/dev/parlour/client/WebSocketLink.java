package dev.parlour.client;

import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpTimeoutException;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** One WebSocket, with a heartbeat. Its callbacks run on the client's thread, and stop once it is lost or closed. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write also reaches onError, or shows as silence.
final class WebSocketLink {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final int SILENT_BEATS_TO_DIE = 3;
    private static final int MAX_MESSAGE_CHARS = 16 << 20;

    private final ClientThread loop;
    private final Duration heartbeat;
    private final Consumer<String> onText;
    private final Consumer<String> onLost;
    private final CompletableFuture<WebSocket> opened;
    /** The JDK takes one write at a time, so each is chained to the one before. */
    private CompletableFuture<WebSocket> written;

    private int silentBeats;
    private boolean over;

    /** Starts to connect. {@code onLost} is given the cause, as a phrase. */
    WebSocketLink(
            HttpClient http,
            ClientSettings settings,
            ClientThread loop,
            Consumer<String> onText,
            Consumer<String> onLost) {
        this.loop = loop;
        this.heartbeat = settings.heartbeat();
        this.onText = onText;
        this.onLost = onLost;
        opened = http.newWebSocketBuilder()
                .connectTimeout(CONNECT_TIMEOUT)
                .buildAsync(settings.server().socket(), new Receiver());
        written = opened;
        opened.whenComplete((socket, fault) -> loop.execute(fault == null ? this::beat : () -> lose(explain(fault))));
    }

    void send(String text) {
        written = written.thenCompose(socket -> socket.sendText(text, true));
    }

    /** Sends a close frame after any pending writes, and aborts the socket within a second in any case. */
    void close() {
        over = true;
        written.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""))
                .orTimeout(1, TimeUnit.SECONDS)
                .whenComplete((socket, fault) -> opened.thenAccept(WebSocket::abort));
    }

    private void beat() {
        if (over) {
            return;
        }
        if (silentBeats++ >= SILENT_BEATS_TO_DIE) {
            lose("it stopped answering");
            return;
        }
        written = written.thenCompose(socket -> socket.sendPing(ByteBuffer.allocate(0)));
        loop.after(heartbeat, this::beat);
    }

    private void lose(String cause) {
        if (!over) {
            over = true;
            opened.thenAccept(WebSocket::abort);
            onLost.accept(cause);
        }
    }

    private void receive(String text) {
        silentBeats = 0;
        if (!over) {
            onText.accept(text);
        }
    }

    static String explain(Throwable fault) {
        if (fault instanceof CompletionException && fault.getCause() != null) {
            return explain(fault.getCause());
        }
        if (fault instanceof WebSocketHandshakeException refused) {
            return "it answered with HTTP " + refused.getResponse().statusCode() + " and no WebSocket";
        }
        if (fault instanceof HttpTimeoutException) {
            return "it did not answer in time";
        }
        if (fault instanceof SSLException && String.valueOf(fault.getMessage()).contains("PKIX path building")) {
            return "its certificate is not trusted (name a private one in PARLOUR_TRUST)";
        }
        if (fault instanceof SSLException) {
            return "TLS failed: " + fault.getMessage();
        }
        return fault instanceof ConnectException ? "nothing answers there" : "the connection broke";
    }

    private final class Receiver implements WebSocket.Listener {
        private final StringBuilder parts = new StringBuilder();

        @Override
        public void onOpen(WebSocket socket) {
            socket.request(Long.MAX_VALUE);
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            parts.append(part);
            if (parts.length() > MAX_MESSAGE_CHARS) {
                socket.abort();
                loop.execute(() -> lose("it sent an absurdly long message"));
            } else if (last) {
                String text = parts.toString();
                parts.setLength(0);
                loop.execute(() -> receive(text));
            }
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onPong(WebSocket socket, ByteBuffer message) {
            loop.execute(() -> silentBeats = 0);
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            loop.execute(() -> lose("it closed the connection"));
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable fault) {
            loop.execute(() -> lose(explain(fault)));
        }
    }
}
