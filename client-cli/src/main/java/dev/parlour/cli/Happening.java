package dev.parlour.cli;

import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;

/** One thing for a command's thread to deal with. */
sealed interface Happening {
    record Heard(ServerMessage message) implements Happening {}

    /** A request went through; its answer came just before, as a {@link Heard}. */
    record Answered(ClientMessage request) implements Happening {}

    record Refused(ClientMessage request, ClientException why) implements Happening {}

    /** News of the connection, for the user. If it is {@code mended}, each room's state is about to come again. */
    record Weather(String line, boolean mended) implements Happening {
        Weather(String line) {
            this(line, false);
        }
    }

    /** The game's state is out of reach for good. */
    record Lost(String why) implements Happening {}

    record Typed(String line) implements Happening {}

    record EndOfInput() implements Happening {}

    /** Nothing has happened for as long as was asked. */
    record Lull() implements Happening {}
}
