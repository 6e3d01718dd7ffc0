package dev.parlour.cli.console;

import java.io.IOError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;

/** Reads lines at a terminal, with the usual editing keys and a history that is never saved. */
public final class LineEditor implements AutoCloseable {
    private static final char NO_ECHO = 0;

    /** Opens the terminal that is typed at. */
    public interface Source {
        Terminal open() throws IOException;
    }

    private final Source source;
    private volatile @Nullable LineReader reader;

    public LineEditor(Source source) {
        this.source = source;
    }

    /** Makes an editor for the process's own terminal. */
    static LineEditor system(Charset charset) {
        return new LineEditor(() -> TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .stdinEncoding(charset)
                .stdoutEncoding(charset)
                .graphemeCluster(false)
                .build());
    }

    /** Opens the terminal ahead of the first prompt, which can then be typed at as soon as it shows. */
    void prepare() {
        reader();
    }

    /** Returns the terminal's type, such as {@code xterm}. */
    public String terminalType() {
        return reader().getTerminal().getType();
    }

    /** Waits for a line. Ctrl-C, Ctrl-D and {@link #close} end the input. */
    Optional<String> read(boolean secret) {
        LineReader open = reader();
        try {
            return Optional.ofNullable(secret ? open.readLine(NO_ECHO) : open.readLine());
        } catch (UserInterruptException | EndOfFileException | IOError e) {
            return Optional.empty();
        } catch (IllegalStateException e) {
            if (open.equals(reader)) {
                throw e;
            }
            return Optional.empty(); // JLine throws this if the editor is closed in the middle of a line.
        }
    }

    /** Prints a line above the one that is being typed, and returns whether one is. */
    boolean printAbove(String line) {
        LineReader open = reader;
        if (open == null || !open.isReading()) {
            return false;
        }
        open.printAbove(line + System.lineSeparator());
        return true;
    }

    /** Opens the terminal lazily, because the full-screen client opens it for itself. */
    private synchronized LineReader reader() {
        LineReader open = reader;
        if (open == null) {
            try {
                open = LineReaderBuilder.builder()
                        .terminal(source.open())
                        .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                        // Each line of a paste is then an answer of its own.
                        .option(LineReader.Option.BRACKETED_PASTE, false)
                        .build();
            } catch (IOException e) {
                throw CommandFailure.failed("Cannot use this terminal (" + e.getMessage() + ").");
            }
            bindArrows(open);
            reader = open;
        }
        return open;
    }

    /** JLine binds only the arrows' application-mode codes. Arrows pressed just before a prompt send these instead. */
    private static void bindArrows(LineReader open) {
        Map.of(
                        "\u001B[A", LineReader.UP_LINE_OR_HISTORY,
                        "\u001B[B", LineReader.DOWN_LINE_OR_HISTORY,
                        "\u001B[C", LineReader.FORWARD_CHAR,
                        "\u001B[D", LineReader.BACKWARD_CHAR)
                .forEach((keys, action) -> Objects.requireNonNull(
                                open.getKeyMaps().get(LineReader.EMACS))
                        .bind(new Reference(action), keys));
    }

    /** Leaves the terminal as it was, even in the middle of a line. The next prompt takes it again. */
    @Override
    public synchronized void close() {
        LineReader open = reader;
        reader = null;
        if (open != null) {
            try (var terminal = open.getTerminal()) {
                terminal.puts(Capability.keypad_local);
                terminal.flush();
            } catch (IOException e) {
                throw CommandFailure.failed("Cannot restore this terminal (" + e.getMessage() + ").");
            }
        }
    }
}
