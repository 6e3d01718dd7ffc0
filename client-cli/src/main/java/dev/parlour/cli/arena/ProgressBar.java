package dev.parlour.cli.arena;

import dev.parlour.cli.console.StatusLine;
import dev.parlour.cli.console.Terminal;
import java.util.List;

/** Shows on stderr how far a run of games is: redrawn in place at a terminal, and a line for each tenth in a log. */
final class ProgressBar implements Arena.ProgressListener, AutoCloseable {
    private static final int WIDTH = 30;

    private final Terminal terminal;
    private final StatusLine line;
    private long shown;

    ProgressBar(Terminal terminal) {
        this.terminal = terminal;
        line = new StatusLine(terminal);
    }

    @Override
    public void finished(long done, long total, List<String> remarks) {
        if (!remarks.isEmpty()) {
            close();
            remarks.forEach(terminal::report);
        }
        long step = done * (terminal.interactive() ? 1000 : 10) / total;
        if (step > shown) {
            shown = step;
            int full = (int) (done * WIDTH / total);
            String bar = "[" + "#".repeat(full) + "-".repeat(WIDTH - full) + "] " + done + "/" + total;
            line.show(bar);
        }
    }

    /** Wipes the bar off its line. */
    @Override
    public void close() {
        line.close();
    }
}
