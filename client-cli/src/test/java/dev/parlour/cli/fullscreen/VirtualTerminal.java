package dev.parlour.cli.fullscreen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.local.IdentityFiles;
import dev.parlour.cli.menu.PlayChoices;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.Server;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.jline.utils.ScreenTerminal;
import org.jline.utils.ScreenTerminalOutputStream;

/**
 * The real full-screen client, on an emulated terminal of 80 by 24. Any number may share a server and a folder.
 *
 * <pre>{@code
 * try (Server server = CommandTestBase.newServer();
 *         var anne = new VirtualTerminal(server, folder, "Anne", VirtualTerminal.againstBot("chess", Level.EASY))) {
 *     anne.await("Which side").type("1").await("Your move").type("e4\n");
 * }
 * }</pre>
 */
public final class VirtualTerminal implements AutoCloseable {

    /** Starts at the welcome. */
    public static final PlayChoices NO_CHOICES = game(null);

    private static final Duration PATIENCE = Duration.ofSeconds(40);

    private final ScreenTerminal emulator = new ScreenTerminal(80, 24);
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private final LineDisciplineTerminal terminal;
    private final CompletableFuture<List<String>> ended = new CompletableFuture<>();

    /** Starts a client in colour, which keeps its identity in {@code config}. */
    public VirtualTerminal(Server server, Path config, String name, PlayChoices choices) {
        this(settings(server).withName(name), config, choices, true);
    }

    public VirtualTerminal(ClientSettings settings, Path config, PlayChoices choices, boolean colour) {
        try {
            terminal = new LineDisciplineTerminal(
                    "virtual",
                    "xterm-256color",
                    recording(new ScreenTerminalOutputStream(emulator, UTF_8, OutputStream.nullOutputStream())),
                    UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        terminal.setSize(Size.of(emulator));
        Thread client = new Thread(
                () -> {
                    List<String> lastLines;
                    try (IdentityFiles identityFiles = new IdentityFiles(config, settings.server(), warning -> {})) {
                        lastLines = new FullScreen(terminal, colour, true).play(settings, identityFiles, choices);
                    } catch (InterruptedException | RuntimeException | Error e) {
                        ended.completeExceptionally(e);
                        return;
                    }
                    ended.complete(lastLines);
                },
                "full-screen");
        client.setDaemon(true);
        client.start();
        // Until the terminal is raw, it would echo keys and turn Ctrl-C into a signal.
        until(screen -> !screen.isBlank() || ended.isDone(), "a first screen");
    }

    public static ClientSettings settings(Server server) {
        return ClientSettings.of(ServerAddress.parse("127.0.0.1:" + server.port()));
    }

    /** Starts at a game's menu. */
    public static PlayChoices game(String game) {
        return new PlayChoices(null, game, null, false, null, Map.of(), null, false);
    }

    public static PlayChoices againstBot(String game, Level level) {
        return new PlayChoices(null, game, level, false, null, Map.of(), null, false);
    }

    public static PlayChoices entering(ClientMessage entry) {
        return new PlayChoices(entry, null, null, false, null, Map.of(), null, false);
    }

    public static PlayChoices creating(String game, TimeControl clock, Level bot) {
        return entering(new ClientMessage.Create(game, null, clock, bot, 0, null, null));
    }

    public static PlayChoices joining(String code) {
        return entering(new ClientMessage.Join(code));
    }

    public static PlayChoices watching(String code) {
        return entering(new ClientMessage.Watch(code));
    }

    /**
     * Types characters, of which a line break is Enter. The same key twice within the text is a doubled press. Each call
     * begins a fresh press, as after a pause: it starts with a NUL, which is no key but ends any repeat.
     */
    public VirtualTerminal type(String text) {
        try {
            for (byte each : ('\0' + text).replace('\n', '\r').getBytes(UTF_8)) {
                terminal.processInputByte(each & 0xFF);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    public VirtualTerminal press(Key... keys) {
        for (Key key : keys) {
            type(sequence(key));
        }
        return this;
    }

    /** Waits for a text, and gives the place where it begins. */
    public ScreenPoint find(String text) {
        return ScreenPoint.of(text, until(screen -> screen.contains(text), text));
    }

    /** Waits for a text, and clicks on its start. */
    public VirtualTerminal click(String text) {
        return click(find(text));
    }

    /** Clicks afresh: a key that deletes nothing comes first, so that this is not half of a double click. */
    public VirtualTerminal click(ScreenPoint at) {
        return press(Key.Named.DELETE_TO_END).type(at.click());
    }

    public VirtualTerminal drag(ScreenPoint from, ScreenPoint to) {
        return press(Key.Named.DELETE_TO_END).type(from.dragTo(to));
    }

    /** Says whether the client has last asked for mouse reports, or for an end to them. */
    public boolean reportsMouse() {
        String all = written.toString(UTF_8);
        return all.lastIndexOf("[?1000h") > all.lastIndexOf("[?1000l");
    }

    /** Waits for a menu's item, and returns its key. */
    public String numberOf(String label) {
        return await(Pattern.compile("\\b([0-9a-z])  " + label)).group(1);
    }

    /** Takes a menu's item by its key. */
    public VirtualTerminal choose(String label) {
        return type(numberOf(label));
    }

    /** Presses Escape, and waits until the screen shows this. */
    public VirtualTerminal backTo(String text) {
        return press(Key.Named.ESCAPE).await(text);
    }

    /** Waits for a room's page, and returns the code in its title. */
    public String roomCode() {
        return await(Pattern.compile("· ([A-Z2-9]{8}) ")).group(1);
    }

    /** Waits until the screen shows this. */
    public VirtualTerminal await(String text) {
        until(screen -> screen.contains(text), text);
        return this;
    }

    /** Waits until something on the screen matches, and gives the match. */
    public MatchResult await(Pattern pattern) {
        Matcher matcher = pattern.matcher(until(pattern.asPredicate(), pattern.pattern()));
        assertThat(matcher.find()).isTrue();
        return matcher.toMatchResult();
    }

    /** Waits until the screen no longer shows this. */
    public VirtualTerminal awaitGone(String text) {
        until(screen -> !screen.contains(text), "an end to " + text);
        return this;
    }

    /** Waits for a screen that passes a test, and gives it. A client that has crashed fails this at once. */
    public String until(Predicate<String> wanted, String what) {
        try {
            return Awaitility.await()
                    .pollInSameThread()
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(5))
                    .atMost(PATIENCE)
                    .until(this::screen, screen -> wanted.test(screen) || (ended.getNow(null) != null && fail(what)));
        } catch (ConditionTimeoutException e) {
            throw new AssertionError("Waited in vain for " + what + " on\n" + screen(), e);
        }
    }

    private static boolean fail(String what) {
        throw new AssertionError("The client quit before it showed " + what);
    }

    /** Gives the rows, with no space at their ends. */
    public String screen() {
        StringBuilder text = new StringBuilder();
        synchronized (emulator) {
            long[] cells = cells();
            for (int at = 0; at < cells.length; at++) {
                int glyph = ScreenTerminal.cellCodePoint(cells[at]);
                text.append(glyph == 0 ? "" : Character.toString(glyph));
                text.append((at + 1) % emulator.getColumns() == 0 ? "\n" : "");
            }
        }
        return text.toString().replaceAll("(?m) ++$", "");
    }

    /** Says whether any cell has a colour of its own. */
    public boolean showsColour() {
        return Arrays.stream(cells())
                .anyMatch(cell -> ScreenTerminal.cellHasForeground(cell) || ScreenTerminal.cellHasBackground(cell));
    }

    public VirtualTerminal resize(int columns, int rows) {
        emulator.setSize(Size.of(columns, rows));
        terminal.setSize(Size.of(columns, rows));
        terminal.raise(Terminal.Signal.WINCH);
        return this;
    }

    /** Waits for the client to end, and gives the lines that it leaves. */
    public List<String> awaitEnd() {
        return ended.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }

    /** Presses Ctrl-C, and gives the lines that the client leaves. */
    public List<String> quit() {
        return ended.isDone() ? awaitEnd() : type("\u0003").awaitEnd();
    }

    /** Quits, and fails if the client has crashed. */
    @Override
    public void close() throws IOException {
        try (terminal) {
            quit();
        }
    }

    private OutputStream recording(OutputStream screen) {
        return new FilterOutputStream(screen) {
            @Override
            public void write(int next) throws IOException {
                write(new byte[] {(byte) next}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int count) throws IOException {
                written.write(bytes, from, count);
                out.write(bytes, from, count);
            }
        };
    }

    private long[] cells() {
        synchronized (emulator) {
            long[] cells = new long[emulator.getColumns() * emulator.getRows()];
            emulator.dump(cells, new int[2]);
            return cells;
        }
    }

    private static String sequence(Key key) {
        if (key instanceof Key.Typed typed) {
            return Character.toString(typed.glyph());
        } else if (key instanceof Key.Pasted pasted) {
            return "\u001B[200~" + pasted.text() + "\u001B[201~";
        } else if (key instanceof Key.Arrow arrow) {
            return "\u001B[" + "ABDC".charAt(arrow.ordinal());
        }
        return switch ((Key.Named) key) {
            case ENTER -> "\r";
            case ESCAPE -> "\u001B";
            case BACKSPACE -> "\u007F";
            case DELETE -> "\u001B[3~";
            case DELETE_WORD -> "\u0017";
            case DELETE_TO_START -> "\u0015";
            case DELETE_TO_END -> "\u000B";
            case GO -> "\u0007";
            case TAB -> "\t";
            case PAGE_UP -> "\u001B[5~";
            case PAGE_DOWN -> "\u001B[6~";
            case HOME -> "\u001B[H";
            case END -> "\u001B[F";
        };
    }
}
