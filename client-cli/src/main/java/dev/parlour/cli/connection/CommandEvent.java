package dev.parlour.cli.connection;

import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;

/** One thing for a command's thread to deal with. */
public sealed interface CommandEvent {
    record Received(ServerMessage message) implements CommandEvent {}

    /** A request went through; its answer came just before, as a {@link Received}. */
    record Answered(ClientMessage request) implements CommandEvent {}

    record Refused(ClientMessage request, ClientException why) implements CommandEvent {}

    /** News of the connection, for the user. If it is {@code mended}, each room's state is about to come again. */
    record ConnectionStatus(String line, boolean reconnected) implements CommandEvent {
        ConnectionStatus(String line) {
            this(line, false);
        }
    }

    /** The game's state is out of reach for good. */
    record Lost(String why) implements CommandEvent {}

    record Typed(String line) implements CommandEvent {}

    record EndOfInput() implements CommandEvent {}

    /** Nothing has happened for as long as was asked. */
    record Idle() implements CommandEvent {}
}
