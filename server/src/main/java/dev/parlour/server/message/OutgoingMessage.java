package dev.parlour.server.message;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A message to a client. It is encoded only once, however many receivers it has. */
public final class OutgoingMessage {
    /**
     * What a connection needs to know of a message without reading it.
     *
     * @param updateOf its room, if it is an update
     * @param answer whether a request waits for it
     * @param refusal its code, if it is an error
     */
    public record Label(
            @Nullable String updateOf,
            boolean answer,
            @Nullable ErrorCode refusal) {}

    private final Label label;
    private final @Nullable RequestId re;
    private final @Nullable ServerMessage message;
    private byte @Nullable [] encoded;
    private @Nullable PatchCache view;
    private @Nullable UpdateParts parts;

    private OutgoingMessage(ServerMessage message, @Nullable RequestId re) {
        this.label = new Label(
                message instanceof ServerMessage.Update update ? update.room() : null,
                re != null,
                message instanceof ServerMessage.Failure failure ? failure.code() : null);
        this.message = message;
        this.re = re;
        this.view = message instanceof ServerMessage.Update update ? new PatchCache(update.view()) : null;
    }

    /** Wraps the text that another server has made. */
    public OutgoingMessage(String text, Label label) {
        this.label = label;
        this.message = null;
        this.re = null;
        this.encoded = text.getBytes(StandardCharsets.UTF_8);
    }

    public static OutgoingMessage of(ServerMessage message, @Nullable RequestId re) {
        return new OutgoingMessage(message, re);
    }

    public ServerMessage message() {
        return message != null
                ? message
                : Codec.decodeServer(text()).orElseThrow().message();
    }

    public @Nullable RequestId re() {
        return re;
    }

    public Label label() {
        return label;
    }

    /** Returns the error to send instead, if a game's view or event in this message cannot be written as JSON. */
    public OutgoingMessage encodingFailure() {
        return of(
                new Refusal(ErrorCode.INTERNAL, "The game has something to show that cannot be sent.").toMessage(null),
                re);
    }

    /** Returns the UTF-8 text, the same array each time. Do not change it. */
    public synchronized byte[] bytes() {
        if (encoded == null) {
            encoded = Codec.encode(message(), re).getBytes(StandardCharsets.UTF_8);
        }
        return encoded;
    }

    public String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    /**
     * Lets this update use another's work on the view, if the game's two records are equal. Call it before either is
     * sent.
     */
    public void shareViewIfEqual(OutgoingMessage other) {
        if (message instanceof ServerMessage.Update own
                && other.message instanceof ServerMessage.Update theirs
                && own.view().as(Object.class).equals(theirs.view().as(Object.class))) {
            view = other.view;
        }
    }

    /** Returns this message, which must be an update, in the form from which patches are made. */
    public synchronized UpdateParts parts() {
        if (parts == null) {
            parts = message instanceof ServerMessage.Update update && view != null
                    ? UpdateParts.of(update, re, view)
                    : UpdateParts.parse(text());
        }
        return parts;
    }
}
