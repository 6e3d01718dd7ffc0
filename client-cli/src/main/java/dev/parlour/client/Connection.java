package dev.parlour.client;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Envelope;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.net.http.HttpClient;
import org.jspecify.annotations.Nullable;

/** Keeps a link to the server open and greeted, dialling again as the same player whenever it is lost. */
final class Connection {
    /** Told on the loop. */
    interface Owner {
        void up(Welcome welcome);

        void received(Envelope<ServerMessage> envelope);

        void down();

        void putOff(Failure refusal);

        /** The token that was good on an earlier link is good no longer. */
        void tokenRefused();

        void failed(ClientException why);
    }

    private enum State {
        FIRST_DIAL,
        UP,
        MENDING,
        CLOSED
    }

    /**
     * The JDK's WebSocket never reports an end of stream that it reads while another thread is still delivering the
     * frame before it. The reading thread therefore delivers too, which is safe because a link's listener never blocks.
     */
    private final HttpClient http =
            HttpClient.newBuilder().executor(Runnable::run).build();

    private final ClientThread loop;
    private final Owner owner;
    private ClientSettings settings;
    private State state = State.FIRST_DIAL;
    private @Nullable WebSocketLink link;
    private boolean greeted;
    private int failures;
    private long lostAtNanos;

    Connection(ClientSettings settings, ClientThread loop, Owner owner) {
        this.settings = settings;
        this.loop = loop;
        this.owner = owner;
    }

    void dial() {
        if (state != State.CLOSED) {
            link = new WebSocketLink(http, settings, loop, this::read, this::lost);
            var hello = new ClientMessage.Hello(Codec.PROTOCOL, settings.name(), settings.token(), settings.bot());
            link.send(Codec.encode(hello, null));
        }
    }

    /** Sends a request if the connection is up, and says whether it was. */
    boolean send(ClientMessage message, RequestId id) {
        if (state != State.UP || link == null) {
            return false;
        }
        link.send(Codec.encode(message, id));
        return true;
    }

    void close() {
        state = State.CLOSED;
        hangUp();
    }

    private void hangUp() {
        if (link != null) {
            link.close();
            link = null;
        }
    }

    private void read(String text) {
        try {
            Codec.decodeServer(text).ifPresent(this::handle);
        } catch (BadJsonException e) {
            owner.failed(new ClientException(
                    "The server at " + settings.server() + " does not speak Parlour's protocol. " + e.getMessage()));
        }
    }

    private void handle(Envelope<ServerMessage> envelope) {
        if (envelope.message() instanceof Welcome welcome) {
            // Registering and logging in change who the player is, so every welcome counts.
            settings = settings.withToken(welcome.token()).withName(null);
        }
        if (state == State.UP) {
            owner.received(envelope);
        } else if (envelope.message() instanceof Welcome welcome) {
            state = State.UP;
            greeted = true;
            failures = 0;
            owner.up(welcome);
        } else if (envelope.message() instanceof Failure refusal) {
            turnedAway(refusal);
        }
    }

    private void turnedAway(Failure refusal) {
        if (state == State.FIRST_DIAL && refusal.code() == ErrorCode.UNAVAILABLE) {
            state = State.MENDING;
            lostAtNanos = System.nanoTime();
            owner.putOff(refusal);
        }
        if (refusal.code() == ErrorCode.BANNED || (!greeted && refusal.code() != ErrorCode.UNAVAILABLE)) {
            owner.failed(new ClientException(refusal));
        } else if (refusal.code() == ErrorCode.BAD_TOKEN) {
            owner.tokenRefused();
        } else {
            hangUp();
            lost(refusal.message());
        }
    }

    private void lost(String cause) {
        if (state == State.FIRST_DIAL) {
            owner.failed(new ClientException("Cannot reach a server at " + settings.server() + ": " + cause + "."));
            return;
        }
        if (state == State.UP) {
            state = State.MENDING;
            lostAtNanos = System.nanoTime();
            owner.down();
        }
        if (System.nanoTime() - lostAtNanos > settings.patience().toNanos()) {
            owner.failed(new ClientException("Gave up on the server at " + settings.server() + ": " + cause + "."));
        } else {
            loop.after(Backoff.after(failures++), this::dial);
        }
    }
}
