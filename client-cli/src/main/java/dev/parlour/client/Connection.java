package dev.parlour.client;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Envelope;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.PatchDecoder;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.net.http.HttpClient;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a WebSocket to the server open and authenticated, and reconnects as the same player when it is lost. */
final class Connection {
    /** Its methods are called on the client's thread. */
    interface Listener {
        void up(Welcome welcome);

        void received(Envelope<ServerMessage> envelope);

        void down();

        void delayed(Failure refusal);

        /** The token that was good on an earlier link is good no longer. */
        void tokenRefused();

        void failed(ClientException why);
    }

    private enum State {
        FIRST_ATTEMPT,
        UP,
        RECONNECTING,
        CLOSED
    }

    /**
     * The JDK's WebSocket never reports an end of stream that it reads while another thread is still delivering the
     * frame before it. The reading thread therefore delivers too, which is safe because a link's listener never blocks.
     */
    private final HttpClient http =
            HttpClient.newBuilder().executor(Runnable::run).build();

    private final ClientThread loop;
    private final Listener listener;
    private ClientSettings settings;
    private State state = State.FIRST_ATTEMPT;
    private @Nullable WebSocketLink link;
    private PatchDecoder decoder = new PatchDecoder();

    /** The login or registration to send once this link's hello is answered. */
    private @Nullable ClientMessage signIn;

    private boolean everWelcomed;
    private int failures;
    private long lostAtNanos;

    Connection(ClientSettings settings, ClientThread loop, Listener listener) {
        this.settings = settings;
        this.loop = loop;
        this.listener = listener;
    }

    void connect() {
        if (state == State.CLOSED) {
            return;
        }
        Supplier<String> jwts = settings.token() == null ? settings.jwt() : null;
        String jwt;
        try {
            jwt = jwts == null ? null : Objects.requireNonNull(jwts.get(), "it gave null");
        } catch (RuntimeException e) {
            lost("the supplier of its JWT failed (" + e.getMessage() + ")");
            return;
        }
        signIn = settings.token() == null ? settings.signIn() : null;
        decoder = new PatchDecoder();
        link = new WebSocketLink(http, settings, loop, this::read, this::lost);
        var hello = new ClientMessage.Hello(
                Codec.PROTOCOL, settings.name(), settings.token(), settings.bot(), settings.patches(), jwt);
        link.send(Codec.encode(hello, null));
    }

    /** Sends a request if the connection is up, and returns whether it was. */
    boolean send(ClientMessage message, @Nullable RequestId id) {
        if (state != State.UP || link == null) {
            return false;
        }
        link.send(Codec.encode(message, id));
        return true;
    }

    /** Frees what is kept to apply a room's patches. The server must have answered a request to leave it. */
    void left(String room) {
        decoder.forget(room);
    }

    void close() {
        state = State.CLOSED;
        closeLink();
    }

    private void closeLink() {
        if (link != null) {
            link.close();
            link = null;
        }
    }

    private void read(String text) {
        try {
            decoder.decode(text).ifPresent(this::handle);
        } catch (BadJsonException e) {
            listener.failed(new ClientException(
                    "The server at " + settings.server() + " does not speak Parlour's protocol. " + e.getMessage()));
        }
    }

    private void handle(Envelope<ServerMessage> envelope) {
        if (signIn != null && link != null && allowsSignIn(envelope.message())) {
            link.send(Codec.encode(signIn, null));
            signIn = null;
            return;
        }
        if (envelope.message() instanceof Welcome welcome) {
            // Registering and logging in change who the player is, so every welcome counts. A JWT is given no token.
            settings = settings.withToken(welcome.token().isEmpty() ? null : welcome.token())
                    .withName(null);
        }
        if (state == State.UP) {
            listener.received(envelope);
        } else if (envelope.message() instanceof Welcome welcome) {
            state = State.UP;
            everWelcomed = true;
            failures = 0;
            listener.up(welcome);
        } else if (envelope.message() instanceof Failure refusal) {
            helloRefused(refusal);
        }
    }

    private static boolean allowsSignIn(ServerMessage answer) {
        return answer instanceof Welcome
                || (answer instanceof Failure refusal && new ClientException(refusal).needsLogin());
    }

    private void helloRefused(Failure refusal) {
        if (state == State.FIRST_ATTEMPT && refusal.code() == ErrorCode.UNAVAILABLE) {
            state = State.RECONNECTING;
            lostAtNanos = System.nanoTime();
            listener.delayed(refusal);
        }
        boolean jwtRefused = refusal.code() == ErrorCode.BAD_TOKEN && settings.token() == null;
        boolean shutOut = refusal.code() == ErrorCode.BANNED || refusal.code() == ErrorCode.BAD_CREDENTIALS;
        if (jwtRefused || shutOut || (!everWelcomed && refusal.code() != ErrorCode.UNAVAILABLE)) {
            listener.failed(new ClientException(refusal));
        } else if (refusal.code() == ErrorCode.BAD_TOKEN) {
            listener.tokenRefused();
        } else {
            closeLink();
            lost(refusal.message());
        }
    }

    private void lost(String cause) {
        if (state == State.FIRST_ATTEMPT) {
            listener.failed(new ClientException("Cannot reach a server at " + settings.server() + ": " + cause + "."));
            return;
        }
        if (state == State.UP) {
            state = State.RECONNECTING;
            lostAtNanos = System.nanoTime();
            listener.down();
        }
        if (System.nanoTime() - lostAtNanos > settings.patience().toNanos()) {
            listener.failed(new ClientException("Gave up on the server at " + settings.server() + ": " + cause + "."));
        } else {
            loop.after(Backoff.after(failures++), this::connect);
        }
    }
}
