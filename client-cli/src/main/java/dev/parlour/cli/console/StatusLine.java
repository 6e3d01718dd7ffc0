package dev.parlour.cli.console;

/** A line on stderr that says how far a command is: redrawn in place at a terminal, and written anew in a log. */
public final class StatusLine implements AutoCloseable {
    private final Terminal terminal;
    private int drawn;

    public StatusLine(Terminal terminal) {
        this.terminal = terminal;
    }

    public void show(String status) {
        if (terminal.interactive()) {
            terminal.err()
                    .append('\r')
                    .append(status)
                    .append(" ".repeat(Math.max(0, drawn - status.length())))
                    .flush();
            drawn = status.length();
        } else {
            terminal.report(status);
        }
    }

    /** Wipes the line. */
    @Override
    public void close() {
        if (drawn > 0) {
            terminal.err().append('\r').append(" ".repeat(drawn)).append('\r').flush();
            drawn = 0;
        }
    }
}
