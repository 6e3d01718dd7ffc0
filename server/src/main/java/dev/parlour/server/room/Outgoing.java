package dev.parlour.server.room;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A message on its way out. One that goes to a crowd is encoded once for all of them. */
public final class Outgoing {
    private final ServerMessage message;
    private final @Nullable RequestId re;
    private final boolean shared;
    private byte @Nullable [] encoded;

    private Outgoing(ServerMessage message, @Nullable RequestId re, boolean shared) {
        this.message = message;
        this.re = re;
        this.shared = shared;
    }

    public static Outgoing of(ServerMessage message, @Nullable RequestId re) {
        return new Outgoing(message, re, false);
    }

    static Outgoing shared(ServerMessage message) {
        return new Outgoing(message, null, true);
    }

    public ServerMessage message() {
        return message;
    }

    public @Nullable RequestId re() {
        return re;
    }

    public boolean isShared() {
        return shared;
    }

    /** Gives the UTF-8 text, the same array each time. Do not change it. */
    public synchronized byte[] bytes() {
        if (encoded == null) {
            encoded = Codec.encode(message, re).getBytes(StandardCharsets.UTF_8);
        }
        return encoded;
    }
}
