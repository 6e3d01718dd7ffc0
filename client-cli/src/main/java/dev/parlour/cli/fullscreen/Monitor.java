package dev.parlour.cli.fullscreen;

import dev.parlour.cli.canvas.Canvas;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedCharSequence.ForceMode;
import org.jline.utils.AttributedString;
import org.jline.utils.Curses;
import org.jline.utils.InfoCmp.Capability;

/** The terminal, for as long as the client has it. Closing it, from any thread, leaves it as it was found. */
final class Monitor implements AutoCloseable {

    private static final String MARK_PASTES = "\u001B[?2004h";
    private static final String UNMARK_PASTES = "\u001B[?2004l";

    private final Terminal terminal;
    private final boolean colour;
    private final Attributes found;
    private List<AttributedString> shown = List.of();
    private boolean closed;

    Monitor(Terminal terminal, boolean colour) {
        this.terminal = terminal;
        this.colour = colour;
        found = terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        terminal.puts(Capability.enter_ca_mode);
        terminal.puts(Capability.cursor_invisible);
        // Without this, filling the last cell of the last row would scroll some terminals.
        terminal.puts(Capability.exit_am_mode);
        terminal.writer().write(MARK_PASTES);
    }

    /**
     * Has a picture drawn, writes over the rows in which it differs from the last, and says whether there were any.
     * Nothing is cleared, so nothing flickers.
     */
    synchronized boolean paint(Consumer<Canvas> painter) {
        if (closed) {
            return false;
        }
        Size size = terminal.getSize();
        Canvas canvas = new Canvas(
                size.getColumns(), size.getRows(), terminal.outputEncoding().equals(StandardCharsets.UTF_8));
        painter.accept(canvas);
        List<AttributedString> lines = canvas.lines(colour);
        StringBuilder frame = new StringBuilder();
        for (int row = 0; row < lines.size(); row++) {
            if (shown.size() != lines.size() || !shown.get(row).equals(lines.get(row))) {
                frame.append(Curses.tputs(terminal.getStringCapability(Capability.cursor_address), row, 0));
                frame.append(ansi(lines.get(row)));
            }
        }
        shown = lines;
        terminal.writer().append(frame).flush();
        return !frame.isEmpty();
    }

    /** JLine gives only the styles, since it would turn box lines into ASCII or the alternate character set. */
    private String ansi(AttributedString line) {
        int colours = Objects.requireNonNullElse(terminal.getNumericCapability(Capability.max_colors), 256);
        StringBuilder ansi = new StringBuilder();
        for (int from = 0; from < line.length(); from = line.runLimit(from)) {
            String styled = new AttributedString("*", line.styleAt(from)).toAnsi(colours, ForceMode.None);
            ansi.append(styled.replace(
                    "*", line.substring(from, line.runLimit(from)).toString()));
        }
        return ansi.toString();
    }

    /** A resized terminal may have moved its text about. */
    synchronized void forget() {
        shown = List.of();
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            terminal.writer().write(UNMARK_PASTES);
            terminal.puts(Capability.enter_am_mode);
            terminal.puts(Capability.cursor_normal);
            terminal.puts(Capability.exit_ca_mode);
            terminal.flush();
            terminal.setAttributes(found);
        }
    }
}
