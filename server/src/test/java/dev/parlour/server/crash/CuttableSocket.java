package dev.parlour.server.crash;

import dev.parlour.server.process.ServerProcess;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** A WebSocket that may be cut at any moment, read by one thread. All that arrived before the cut can still be read. */
final class CuttableSocket implements WebSocket.Listener {
    /** The server cannot be reached, or cannot serve: the player should connect again. */
    static final class CutException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** A player who has heard nothing for so long takes the server for dead. */
    private static final long TIMEOUT_SECONDS = 30;

    private final BlockingQueue<Optional<String>> received = new LinkedBlockingQueue<>();
    private final StringBuilder text = new StringBuilder();
    private final WebSocket socket;
    private final OutcomeCounts counts;
    private final Runnable onCut;

    /** Connects, and runs {@code onCut} if the server ends the connection. */
    CuttableSocket(int port, OutcomeCounts counts, Runnable onCut) {
        this.counts = counts;
        this.onCut = onCut;
        try {
            socket = ServerProcess.HTTP
                    .newWebSocketBuilder()
                    .buildAsync(URI.create("ws://127.0.0.1:" + port + "/ws"), this)
                    .orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            throw new CutException();
        }
    }

    /** A failure to send shows as the end of what is received. */
    void send(JsonNode message) {
        socket.sendText(message.toString(), true)
                .exceptionally(fault -> {
                    received.add(Optional.empty());
                    return socket;
                })
                .join();
    }

    /** Waits for the next message, and gives nothing once the line is cut. */
    Optional<JsonNode> next() {
        try {
            Optional<String> message = received.poll(TIMEOUT_SECONDS, TimeUnit.SECONDS);
            if (message == null) {
                counts.gaveUp().incrementAndGet();
                return Optional.empty();
            }
            if (message.isEmpty()) {
                received.add(message);
            }
            return message.map(ServerProcess.JSON::readTree);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Has the reader stop waiting, once it has read what there is. */
    void interrupt() {
        received.add(Optional.empty());
    }

    void cut() {
        socket.abort();
        received.add(Optional.empty());
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            received.add(Optional.of(text.toString()));
            text.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        received.add(Optional.empty());
        onCut.run();
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        received.add(Optional.empty());
        onCut.run();
    }
}
