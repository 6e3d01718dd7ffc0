package dev.parlour.cli.fullscreen;

import dev.parlour.cli.alert.TerminalAlerts;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.DaemonThreads;
import dev.parlour.cli.local.IdentityFiles;
import dev.parlour.cli.menu.MainMenu;
import dev.parlour.cli.menu.PlayChoices;
import dev.parlour.cli.options.SavedClock;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.client.ClientEvent;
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

/** Runs the full-screen client. Keys, messages and answers all become tasks for the UI thread, which then draws. */
public final class FullScreen {

    private static final long FRAME_MILLIS = 50;
    private static final long IDLE_FRAME_MILLIS = 200;
    private static final int FRAMES_UNTIL_IDLE = 40;
    private static final int MOST_TASKS = 1_000;

    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>(MOST_TASKS);
    private final Terminal terminal;
    private final boolean colour;
    private final boolean mouse;
    private volatile boolean done;

    public FullScreen(Terminal terminal, boolean colour, boolean mouse) {
        this.terminal = terminal;
        this.colour = colour;
        this.mouse = mouse;
    }

    /** Plays on this process's terminal, or returns false if it is a dumb terminal, which cannot be drawn on. */
    public static boolean play(
            ClientSettings settings, Path config, PlayChoices choices, boolean mouse, Consumer<String> report)
            throws InterruptedException {
        List<String> afterwards = new CopyOnWriteArrayList<>();
        try (Terminal terminal = TerminalBuilder.builder()
                        .system(true)
                        .dumb(true)
                        .stdoutEncoding(Objects.requireNonNull(System.console()).charset())
                        .graphemeCluster(false)
                        .build();
                IdentityFiles identityFiles = new IdentityFiles(config, settings.server(), afterwards::add)) {
            if (terminal.getStringCapability(Capability.cursor_address) == null
                    || terminal.getSize().getRows() == 0) {
                return false;
            }
            boolean colour = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
            FullScreen screen = new FullScreen(terminal, colour, mouse);
            // A shutdown hook would be too late: JLine's own may have closed the terminal by then.
            List.of("TERM", "INT", "HUP").forEach(signal -> Signals.register(signal, () -> screen.quit(signal)));
            afterwards.addAll(screen.play(settings, identityFiles, choices));
            return true;
        } catch (IOException e) {
            throw CommandFailure.failed("Cannot use this terminal (" + e.getMessage() + "). Try --plain.");
        } finally {
            afterwards.forEach(report);
        }
    }

    /**
     * Plays until the player quits, and returns the lines to print afterwards.
     *
     * @throws CommandFailure if the server cannot be reached, or is lost for good
     */
    public List<String> play(ClientSettings settings, IdentityFiles identityFiles, PlayChoices choices)
            throws InterruptedException {
        try (TerminalDisplay display = new TerminalDisplay(terminal, colour);
                TerminalAlerts alerts = new TerminalAlerts(terminal.writer(), terminal.getType(), choices.bell());
                BackgroundTasks background = new BackgroundTasks(settings.server(), this::post);
                ActiveConnection connection = new ActiveConnection(background)) {
            connection.observe(alerts);
            terminal.handle(Terminal.Signal.WINCH, signal -> post(display::invalidate));
            terminal.handle(Terminal.Signal.TSTP, signal -> suspend(display));
            terminal.handle(Terminal.Signal.CONT, signal -> display.resume());
            CurrentIdentity identity = new CurrentIdentity(settings, identityFiles, connection, background);
            PageStack pageStack = new PageStack(connection, identity, background, RoomTracker::systemMillis);

            OpenRooms rooms = new OpenRooms(pageStack);
            pageStack.showAlerts(rooms::alert, rooms::goToAlert);
            MainMenu mainMenu =
                    new MainMenu(pageStack, rooms, new SavedClock(identityFiles.folder()), () -> done = true);
            display.paint(MainMenu::drawSplash);
            Consumer<ClientEvent> dispatch = rooms::dispatch;
            identity.connect(dispatch.andThen(pageStack::onEvent), pageStack::say, () -> {
                mainMenu.open(choices);
                rooms.refreshAlerts();
            });
            DaemonThreads.named("keyboard").newThread(() -> readKeys(pageStack)).start();
            int still = 0;
            while (!done) {
                runTasks(still < FRAMES_UNTIL_IDLE ? FRAME_MILLIS : IDLE_FRAME_MILLIS);
                pageStack.deliverKeys();
                still = display.paint(pageStack.isEmpty() ? MainMenu::drawSplash : pageStack::draw) ? 0 : still + 1;
                display.reportMouse(mouse && pageStack.wantsMouse());
            }
            return rooms.returnCommands();
        } finally {
            done = true;
        }
    }

    /** Quits as at Ctrl-C. Should that hang, the same signal again ends the process. */
    private void quit(String signal) {
        Signals.registerDefault(signal);
        done = true;
    }

    /** Restores the terminal, and stops this process until it is continued. Java itself cannot raise that signal. */
    private static void suspend(TerminalDisplay display) {
        display.suspend();
        try {
            new ProcessBuilder(
                            "sh", "-c", "kill -STOP " + ProcessHandle.current().pid())
                    .start();
        } catch (IOException e) {
            display.resume();
        }
    }

    private void runTasks(long timeoutMillis) throws InterruptedException {
        Runnable task = tasks.poll(timeoutMillis, TimeUnit.MILLISECONDS);
        for (int count = 0; task != null; task = ++count < MOST_TASKS ? tasks.poll() : null) {
            task.run();
        }
    }

    /** Queues a task for the UI thread. It blocks while the queue is full, which puts back-pressure on the server. */
    private void post(Runnable task) {
        try {
            while (!done && !tasks.offer(task, FRAME_MILLIS, TimeUnit.MILLISECONDS)) {
                Thread.onSpinWait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void readKeys(PageStack pageStack) {
        KeyDecoder keyboard = new KeyDecoder(
                terminal.reader(), RoomTracker::systemMillis, report -> post(() -> pageStack.point(report)));
        try {
            while (!done) {
                keyboard.read().ifPresent(stroke -> post(() -> pageStack.press(stroke)));
            }
        } catch (IOException e) {
            post(() -> done = true);
        }
    }
}
