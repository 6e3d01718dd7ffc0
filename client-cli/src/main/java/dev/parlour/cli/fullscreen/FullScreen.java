package dev.parlour.cli.fullscreen;

import dev.parlour.cli.hall.Hall;
import dev.parlour.cli.hall.Wish;
import dev.parlour.cli.local.Keyring;
import dev.parlour.cli.local.Stop;
import dev.parlour.cli.screen.Wardrobe;
import dev.parlour.cli.table.Tables;
import dev.parlour.client.ClientSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.Signals;

/** Runs the full-screen client. Keys, messages and answers all become tasks for one thread, which then draws. */
public final class FullScreen {

    private static final long FRAME_MILLIS = 50;
    private static final long IDLE_FRAME_MILLIS = 200;
    private static final int FRAMES_UNTIL_IDLE = 40;
    private static final int MOST_TASKS = 1_000;

    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>(MOST_TASKS);
    private final Terminal terminal;
    private final boolean colour;
    private volatile boolean done;

    public FullScreen(Terminal terminal, boolean colour) {
        this.terminal = terminal;
        this.colour = colour;
    }

    /** Plays on this process's terminal, and says whether it could: a dumb one cannot be drawn on. */
    public static boolean play(ClientSettings settings, Path config, Wish wish, Consumer<String> report)
            throws InterruptedException {
        List<String> afterwards = new CopyOnWriteArrayList<>();
        try (Terminal terminal = TerminalBuilder.builder()
                        .system(true)
                        .dumb(true)
                        .stdoutEncoding(Objects.requireNonNull(System.console()).charset())
                        .graphemeCluster(false)
                        .build();
                Keyring keyring = new Keyring(config, settings.server(), afterwards::add)) {
            if (terminal.getStringCapability(Capability.cursor_address) == null
                    || terminal.getSize().getRows() == 0) {
                return false;
            }
            boolean colour = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
            FullScreen screen = new FullScreen(terminal, colour);
            // A shutdown hook would be too late: JLine's own may have closed the terminal by then.
            List.of("TERM", "INT", "HUP").forEach(signal -> Signals.register(signal, () -> screen.quit(signal)));
            afterwards.addAll(screen.play(settings, keyring, wish));
            return true;
        } catch (IOException e) {
            throw Stop.failed("Cannot use this terminal (" + e.getMessage() + "). Try --plain.");
        } finally {
            afterwards.forEach(report);
        }
    }

    /**
     * Plays until the player quits, and gives the lines to leave them with.
     *
     * @throws Stop if the server cannot be reached, or is lost for good
     */
    public List<String> play(ClientSettings settings, Keyring keyring, Wish wish) throws InterruptedException {
        try (Monitor monitor = new Monitor(terminal, colour);
                Lookups lookups = new Lookups(settings.server(), this::post);
                Line line = new Line(lookups, this::post)) {
            terminal.handle(Terminal.Signal.WINCH, signal -> post(monitor::forget));
            Identity identity = new Identity(settings, keyring, line, lookups, this::post);
            Theatre theatre = new Theatre(line, identity, lookups, FullScreen::millis);
            Wardrobe wardrobe = new Wardrobe();
            Tables tables = new Tables(theatre, wardrobe);
            theatre.showCalls(tables::call, tables::answerCall);
            Hall hall = new Hall(theatre, tables, wardrobe, () -> done = true);
            monitor.paint(Hall::drawSplash);
            identity.connect(tables::hear, theatre::say, () -> {
                hall.open(wish);
                tables.lookForCalls();
            });
            listen(theatre);
            int still = 0;
            while (!done) {
                runTasks(still < FRAMES_UNTIL_IDLE ? FRAME_MILLIS : IDLE_FRAME_MILLIS);
                theatre.catchUp();
                still = monitor.paint(theatre.isEmpty() ? Hall::drawSplash : theatre::draw) ? 0 : still + 1;
            }
            return tables.farewell();
        } finally {
            done = true;
        }
    }

    private static long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    /** Quits as at Ctrl-C. Should that hang, the same signal again ends the process. */
    private void quit(String signal) {
        Signals.registerDefault(signal);
        done = true;
    }

    private void runTasks(long patienceMillis) throws InterruptedException {
        Runnable task = tasks.poll(patienceMillis, TimeUnit.MILLISECONDS);
        for (int count = 0; task != null; task = ++count < MOST_TASKS ? tasks.poll() : null) {
            task.run();
        }
    }

    /** Waits if the screen has fallen behind, which in turn has the server skip or slow what it sends. */
    private void post(Runnable task) {
        try {
            while (!done && !tasks.offer(task, FRAME_MILLIS, TimeUnit.MILLISECONDS)) {
                Thread.onSpinWait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void listen(Theatre theatre) {
        Keyboard keyboard = new Keyboard(terminal.reader(), FullScreen::millis);
        Thread reader = new Thread(
                () -> {
                    try {
                        while (!done) {
                            keyboard.read().ifPresent(stroke -> post(() -> theatre.press(stroke)));
                        }
                    } catch (IOException e) {
                        post(() -> done = true);
                    }
                },
                "keyboard");
        reader.setDaemon(true);
        reader.start();
    }
}
