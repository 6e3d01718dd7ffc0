package dev.parlour.cli.plain;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.DaemonThreads;
import dev.parlour.cli.console.Terminal;

/**
 * Reads one line at a time in the background. The loops share it, because a tournament goes from one loop to the next
 * while a line is being typed.
 */
final class KeyboardReader {
    private final Terminal terminal;
    private boolean reading;

    KeyboardReader(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Has the next line, or the end of input, posted as an event, unless that has been asked for already. */
    void request(CommandEventQueue events) {
        if (!reading) {
            reading = true;
            DaemonThreads.named("keyboard").newThread(() -> events.post(read())).start();
        }
    }

    /** Notes that the line has been taken from the events. */
    void taken() {
        reading = false;
    }

    private CommandEvent read() {
        return terminal.readLine().<CommandEvent>map(CommandEvent.Typed::new).orElseGet(CommandEvent.EndOfInput::new);
    }
}
