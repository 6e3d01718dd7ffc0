package dev.parlour.cli.alert;

import dev.parlour.cli.console.DaemonThreads;
import dev.parlour.cli.console.LineEditor;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.client.ClientEvent;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Rings the bell and keeps the window's title, from a connection's events, until it is closed. Any thread may call. */
public final class TerminalAlerts implements Consumer<ClientEvent>, AutoCloseable {
    private static final long CHECK_MILLIS = 250;

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("alerts"));
    private final TerminalWindow window;
    private final PlayerAlerts alerts;

    /**
     * Starts to watch.
     *
     * @param type the terminal's, as {@code TERM} gives it
     * @param bell whether to ring, which {@code PARLOUR_NO_BELL} overrules
     */
    @SuppressWarnings("FutureReturnValueIgnored") // Closing stops the timer.
    public TerminalAlerts(PrintWriter out, String type, boolean bell) {
        boolean rings =
                bell && System.getenv().getOrDefault("PARLOUR_NO_BELL", "").isEmpty();
        window = new TerminalWindow(out, type);
        alerts = new PlayerAlerts(RoomTracker::systemMillis, rings ? window::ring : () -> {});
        timer.scheduleWithFixedDelay(this::refresh, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Makes those of the plain mode, which write nothing to a pipe. */
    public static TerminalAlerts plain(Terminal terminal, boolean bell) {
        LineEditor editor = terminal.editor();
        if (editor == null) {
            return new TerminalAlerts(new PrintWriter(Writer.nullWriter()), "", false);
        }
        var alerts = new TerminalAlerts(terminal.out(), editor.terminalType(), bell);
        // A signal ends the plain mode without unwinding its stack.
        Runtime.getRuntime().addShutdownHook(new Thread(alerts::close, "restore-title"));
        return alerts;
    }

    @Override
    public synchronized void accept(ClientEvent event) {
        if (!timer.isShutdown()) {
            alerts.accept(event);
            refresh();
        }
    }

    private synchronized void refresh() {
        if (!timer.isShutdown()) {
            alerts.checkClocks();
            window.setTitle(alerts.headline().map(news -> news + " - ").orElse("") + "Parlour");
        }
    }

    @Override
    public synchronized void close() {
        timer.shutdown();
        window.close();
    }
}
