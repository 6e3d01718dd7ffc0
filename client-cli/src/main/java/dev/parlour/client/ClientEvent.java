package dev.parlour.client;

import dev.parlour.protocol.ServerMessage;
import org.jspecify.annotations.Nullable;

/** What a client tells its listener. */
public sealed interface ClientEvent {
    /**
     * The server said something. This includes the refusal of an input, and of a {@code follow} that the client renewed
     * by itself. That of a request fails its future.
     */
    record Received(ServerMessage message) implements ClientEvent {}

    /** The connection is lost, and the client is reconnecting. Requests made meanwhile wait. */
    record Disconnected() implements ClientEvent {}

    /** The connection is back. Each room's {@code room} and {@code update} follow. */
    record Reconnected() implements ClientEvent {}

    /** The server cannot take a request just now, and the client will keep sending it. */
    record Delayed(String message) implements ClientEvent {}

    /** A room or a place in the queue is gone: the server no longer knows it, or a newer connection has taken it. */
    record PlaceLost(String message, @Nullable String room) implements ClientEvent {}

    /** The client has given up, and is closed. This is its last event. */
    record Ended(String message) implements ClientEvent {}
}
