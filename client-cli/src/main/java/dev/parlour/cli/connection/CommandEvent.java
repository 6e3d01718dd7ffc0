package dev.parlour.cli.connection;

import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;

/** An event from the server or the keyboard, for a command's thread to handle. */
public sealed interface CommandEvent {
    record Received(ServerMessage message) implements CommandEvent {}

    /** A request succeeded. Its answer came just before, as a {@link Received}. */
    record Answered(ClientMessage request) implements CommandEvent {}

    record Refused(ClientMessage request, ClientException why) implements CommandEvent {}

    /** A line for the user about the connection. After a reconnection, the server sends each room's state again. */
    record ConnectionStatus(String line, boolean reconnected) implements CommandEvent {
        ConnectionStatus(String line) {
            this(line, false);
        }
    }

    /** The room or the connection is permanently lost. */
    record Lost(String why) implements CommandEvent {}

    record Typed(String line) implements CommandEvent {}

    record EndOfInput() implements CommandEvent {}

    /** No event came before the timeout. */
    record Idle() implements CommandEvent {}
}
