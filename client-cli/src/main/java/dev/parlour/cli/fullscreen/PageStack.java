package dev.parlour.cli.fullscreen;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.KeyHints;
import dev.parlour.cli.canvas.Keystroke;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.page.AccountActions;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.roompage.GameAlert;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientException;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The stack of pages. It draws the top one, with a title bar above and a message and the hints below. */
final class PageStack implements PageContext {

    private static final int COLUMNS = 80;
    private static final int ROWS = 23;
    private static final int LEAST_PAGE_ROWS = 21;
    private static final long MESSAGE_MILLIS = 6_000;
    private static final int MOST_KEYS_AHEAD = 200;

    private final Deque<Page> pages = new ArrayDeque<>();
    private final Deque<Keystroke> keysAhead = new ArrayDeque<>();
    /** A token for each unanswered request that opens a room's page. */
    private final Set<Object> roomsAwaited = new HashSet<>();

    private final PageMouse mouse = new PageMouse(this);
    private final ActiveConnection connection;
    private final CurrentIdentity identity;
    private final BackgroundTasks tasks;
    private final LongSupplier clock;
    private String message = "";
    private long messageUntil;
    private boolean tooSmall;
    private Supplier<Optional<GameAlert>> alert = Optional::empty;
    private Consumer<Page> goToAlert = home -> {};

    /** Whether the key that is being delivered has sent a request. */
    private boolean sent;

    /** Whether to drop repeats of the last key, because it sent a request or closed a page. */
    private boolean ignoreRepeats;

    PageStack(ActiveConnection connection, CurrentIdentity identity, BackgroundTasks tasks, LongSupplier clock) {
        this.connection = connection;
        this.identity = identity;
        this.tasks = tasks;
        this.clock = clock;
    }

    /** Sets the source of alerts about games that need the player, and the action that goes to such a game. */
    void showAlerts(Supplier<Optional<GameAlert>> pending, Consumer<Page> answer) {
        alert = pending;
        goToAlert = answer;
    }

    boolean isEmpty() {
        return pages.isEmpty();
    }

    /** Queues a key, unless the window is too small to show what it would do. */
    void press(Keystroke stroke) {
        mouse.keyPressed();
        if (!tooSmall && keysAhead.size() < MOST_KEYS_AHEAD) {
            keysAhead.add(stroke);
            deliverKeys();
        }
    }

    /** Acts on the mouse. Unlike a key it is never queued for a page that is yet to open, since it points at this one. */
    void point(MouseReport report) {
        if (!tooSmall && !pages.isEmpty()) {
            mouse.accept(report).filter(key -> takesKeys()).ifPresent(key -> deliver(new Keystroke(key, false)));
        }
    }

    /** Returns whether the terminal should report the mouse now. */
    boolean wantsMouse() {
        return !tooSmall && mouse.isWanted();
    }

    /**
     * Delivers the queued keys, unless the first page or a requested room, which they are meant for, is yet to open.
     */
    void deliverKeys() {
        while (!keysAhead.isEmpty() && takesKeys()) {
            deliver(keysAhead.remove());
        }
    }

    /** Says why a request has been put off. That can last for minutes, so keys no longer wait for its room. */
    void onEvent(ClientEvent event) {
        if (event instanceof ClientEvent.Delayed delayed) {
            roomsAwaited.clear();
            say(delayed.message());
        }
    }

    private boolean takesKeys() {
        return !pages.isEmpty() && (roomsAwaited.isEmpty() || !connected());
    }

    private void deliver(Keystroke stroke) {
        if (stroke.repeat() && ignoreRepeats) {
            return;
        }
        Key key = stroke.key();
        // The rest of a click must not take down what the click has caused to be said.
        if (!(key instanceof Key.Drag || key instanceof Key.Drop)) {
            messageUntil = now();
        }
        sent = false;
        int depth = pages.size();
        if (key == Key.Named.GO) {
            goToAlert.accept(pages.getLast());
        } else if (key != Key.Named.ESCAPE) {
            top().press(stroke);
        } else if (!top().cancel()) {
            back();
        }
        // Escape may be pressed again and again to get out, since it sends no move and confirms nothing.
        ignoreRepeats = key != Key.Named.ESCAPE && (key == Key.Named.GO || sent || pages.size() < depth);
    }

    void draw(Canvas canvas) {
        int width = canvas.width();
        int height = canvas.height();
        tooSmall = width < COLUMNS || height < ROWS;
        if (tooSmall) {
            canvas.paragraph(
                    0,
                    "This window is too small: it is %d×%d, and Parlour needs %d×%d. Enlarge it, or quit with Ctrl-C and use --plain."
                            .formatted(width, height, COLUMNS, ROWS),
                    TextStyle.BOLD);
            return;
        }
        // In the smallest window the message has no row of its own, and covers the hints while it lasts.
        int pageRows = Math.max(LEAST_PAGE_ROWS, height - 3);
        top().draw(canvas.region(0, 1, width, pageRows));
        mouse.drawn(top(), canvas.hotspots());
        drawTitle(canvas.region(0, 0, width, 1));
        String escape = pages.size() > 1 ? top().escapeHint() : "Ctrl-C: quit";
        Canvas foot = canvas.region(0, height - 1, width, 1);
        int corner = width - 1 - TextWidth.width(escape);
        KeyHints.write(foot, 1, TextWidth.clip(top().hints(), corner - 2), TextStyle.FAINT);
        KeyHints.write(foot, corner, escape, TextStyle.FAINT);
        List<String> lines = now() < messageUntil ? TextWidth.wrap(message, width - 2) : List.of();
        Canvas strip = canvas.region(0, pageRows + 2 - lines.size(), width, lines.size());
        strip.fill(TextStyle.PLAIN);
        strip.write(1, 0, lines, TextStyle.ACCENT.bold());
    }

    /** An alert replaces the program's name, and a problem with the connection replaces the player's name. */
    private void drawTitle(Canvas bar) {
        Player player = welcome().player();
        String corner = connected()
                ? TextWidth.clip(player.name(), 24) + (player.guest() ? " (guest) " : " ")
                : " " + connection.problem() + " ";
        Optional<String> needed = alert.get().map(game -> " " + TextWidth.clip(game.text(), 32) + " · Ctrl-G: go ");
        bar.fill(TextStyle.BAR);
        int x = needed.isPresent()
                ? bar.write(0, 0, needed.get(), TextStyle.GOOD.bold().inverse()) + 1
                : bar.write(bar.write(1, 0, "PARLOUR", TextStyle.BAR.bold()), 0, " › ", TextStyle.BAR);
        if (needed.isPresent()) {
            bar.region(0, 0, x - 1, 1).onClick(Key.Named.GO);
        }
        bar.write(x, 0, TextWidth.clip(top().title(), bar.width() - x - TextWidth.width(corner) - 1), TextStyle.BAR);
        bar.right(0, corner, connected() ? TextStyle.BAR : TextStyle.BAD.bold().inverse());
    }

    @Override
    public Page top() {
        return pages.element();
    }

    @Override
    public void open(Page page) {
        pages.push(page);
    }

    @Override
    public void back() {
        if (pages.size() > 1) {
            pages.pop().closed();
        }
    }

    @Override
    public void backTo(Page page) {
        while (pages.contains(page) && !top().equals(page)) {
            back();
        }
    }

    @Override
    public boolean isOpen(Page page) {
        return pages.contains(page);
    }

    @Override
    public void say(String sentence) {
        message = sentence;
        messageUntil = now() + MESSAGE_MILLIS;
    }

    @Override
    public void retract(String sentence) {
        if (message.equals(sentence)) {
            messageUntil = now();
        }
    }

    @Override
    public long now() {
        return clock.getAsLong();
    }

    @Override
    public boolean connected() {
        return connection.problem().isEmpty();
    }

    @Override
    public ServerAddress server() {
        return tasks.server();
    }

    @Override
    public ServerMessage.Welcome welcome() {
        return identity.welcome();
    }

    @Override
    public AccountActions account() {
        return identity;
    }

    @Override
    public void ask(ClientMessage request, Consumer<ServerMessage> answered, Consumer<ClientException> refused) {
        Object token = new Object();
        if (request instanceof ClientMessage.Create
                || request instanceof ClientMessage.Challenge
                || request instanceof ClientMessage.Join
                || request instanceof ClientMessage.Watch) {
            roomsAwaited.add(token);
        }
        // A room's page decides for itself which keys may repeat a move, and no key asks for the challenges.
        sent |= !(request instanceof ClientMessage.Move || request instanceof ClientMessage.Challenges);
        connection.ask(
                request,
                answer -> {
                    roomsAwaited.remove(token);
                    answered.accept(answer);
                },
                why -> {
                    roomsAwaited.remove(token);
                    keysAhead.clear();
                    refused.accept(why);
                });
    }

    @Override
    public void input(ClientMessage.Input input) {
        connection.input(input);
    }

    @Override
    public <T> void fetch(Lookup<T> lookup, Consumer<T> found) {
        tasks.fetch(lookup, found, this::sayRefusal);
    }
}
