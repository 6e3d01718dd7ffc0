package dev.parlour.cli.fullscreen;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Glyph;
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

/** Draws canvases on a terminal in raw mode. Closing it, from any thread, restores the terminal. */
final class TerminalDisplay implements AutoCloseable {

    private static final String MARK_PASTES = "\u001B[?2004h";
    private static final String UNMARK_PASTES = "\u001B[?2004l";

    /** Asks for buttons, then for drags too, which some terminals lack, and for the SGR format. */
    private static final String REPORT_MOUSE = "\u001B[?1000h\u001B[?1002h\u001B[?1006h";

    private static final String IGNORE_MOUSE = "\u001B[?1002l\u001B[?1000l\u001B[?1006l";

    private final Terminal terminal;
    private final boolean colour;
    private final Attributes originalAttributes;
    private List<AttributedString> shown = List.of();
    private boolean reportsMouse;
    private boolean suspended;
    private boolean closed;

    TerminalDisplay(Terminal terminal, boolean colour) {
        this.terminal = terminal;
        this.colour = colour;
        originalAttributes = terminal.getAttributes();
        takeTerminal();
    }

    private void takeTerminal() {
        terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        terminal.puts(Capability.enter_ca_mode);
        terminal.puts(Capability.cursor_invisible);
        // Without this, filling the last cell of the last row would scroll some terminals.
        terminal.puts(Capability.exit_am_mode);
        terminal.writer().write(MARK_PASTES);
    }

    /** Draws a frame, and returns whether it changed. Only changed rows are written, so nothing flickers. */
    synchronized boolean paint(Consumer<Canvas> painter) {
        if (closed || suspended) {
            return false;
        }
        Size size = terminal.getSize();
        Canvas canvas = new Canvas(
                size.getColumns(), size.getRows(), terminal.outputEncoding().equals(StandardCharsets.UTF_8), colour);
        painter.accept(canvas);
        List<AttributedString> lines = canvas.lines(colour);
        StringBuilder frame = new StringBuilder();
        for (int row = 0; row < lines.size(); row++) {
            if (shown.size() != lines.size() || !shown.get(row).equals(lines.get(row))) {
                frame.append(moveTo(row, 0)).append(ansi(lines.get(row), row));
            }
        }
        shown = lines;
        terminal.writer().append(frame).flush();
        return !frame.isEmpty();
    }

    /** Only the styles go through JLine, which would turn box lines into ASCII or the alternate character set. */
    private String ansi(AttributedString line, int row) {
        int colours = Objects.requireNonNullElse(terminal.getNumericCapability(Capability.max_colors), 256);
        StringBuilder ansi = new StringBuilder();
        int column = 0;
        for (int from = 0; from < line.length(); from = line.runLimit(from)) {
            StringBuilder run = new StringBuilder();
            for (Glyph glyph :
                    Glyph.split(line.substring(from, line.runLimit(from)).toString())) {
                run.append(glyph.isEmojiSequence() ? placed(glyph, row, column) : glyph.text());
                column += glyph.width();
            }
            String styled = new AttributedString("*", line.styleAt(from)).toAnsi(colours, ForceMode.None);
            ansi.append(styled.replace("*", run));
        }
        return ansi.toString();
    }

    /** Gives an emoji exactly two columns, however wide the terminal takes it to be, so that the row stays in line. */
    private String placed(Glyph emoji, int row, int column) {
        return "  " + moveTo(row, column) + emoji.text() + moveTo(row, column + 2);
    }

    private String moveTo(int row, int column) {
        return Curses.tputs(terminal.getStringCapability(Capability.cursor_address), row, column);
    }

    /** Makes the next frame redraw every row, because a resized terminal may have reflowed its text. */
    synchronized void invalidate() {
        shown = List.of();
    }

    /** Has the terminal report the mouse, or keep it for selecting text. */
    synchronized void reportMouse(boolean wanted) {
        if (wanted != reportsMouse && !closed && !suspended) {
            reportsMouse = wanted;
            terminal.writer().append(wanted ? REPORT_MOUSE : IGNORE_MOUSE).flush();
        }
    }

    /** Gives the terminal back to the shell until {@link #resume}. */
    synchronized void suspend() {
        if (!closed && !suspended) {
            restoreTerminal();
            suspended = true;
        }
    }

    synchronized void resume() {
        if (!closed && suspended) {
            suspended = false;
            takeTerminal();
            invalidate();
        }
    }

    @Override
    public synchronized void close() {
        suspend();
        closed = true;
    }

    private void restoreTerminal() {
        reportMouse(false);
        terminal.writer().write(UNMARK_PASTES);
        terminal.puts(Capability.enter_am_mode);
        terminal.puts(Capability.cursor_normal);
        terminal.puts(Capability.exit_ca_mode);
        terminal.flush();
        terminal.setAttributes(originalAttributes);
    }
}
