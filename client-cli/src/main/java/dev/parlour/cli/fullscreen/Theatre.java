package dev.parlour.cli.fullscreen;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Self;
import dev.parlour.cli.page.Stage;
import dev.parlour.client.ClientException;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** The stack of pages, and what surrounds the top one: a title bar above, and the news and the hints below. */
final class Theatre implements Stage {

    private static final int COLUMNS = 80;
    private static final int ROWS = 24;
    private static final long NEWS_MILLIS = 6_000;
    private static final int MOST_KEYS_AHEAD = 200;

    private final Deque<Page> pages = new ArrayDeque<>();
    private final Deque<Key> keysAhead = new ArrayDeque<>();
    private final Line line;
    private final Identity identity;
    private final Lookups lookups;
    private final LongSupplier clock;
    private String news = "";
    private long newsUntil;
    private int roomsAwaited;
    private boolean tooSmall;

    Theatre(Line line, Identity identity, Lookups lookups, LongSupplier clock) {
        this.line = line;
        this.identity = identity;
        this.lookups = lookups;
        this.clock = clock;
    }

    boolean isEmpty() {
        return pages.isEmpty();
    }

    /** Takes a key, unless the player cannot see what it would do. */
    void press(Key key) {
        if (!tooSmall && keysAhead.size() < MOST_KEYS_AHEAD) {
            keysAhead.add(key);
            catchUp();
        }
    }

    /** Hands over the keys, unless the page that they were typed for, the first or a room's, is still on its way. */
    void catchUp() {
        while (!keysAhead.isEmpty() && !pages.isEmpty() && (roomsAwaited == 0 || !connected())) {
            deliver(keysAhead.remove());
        }
    }

    private void deliver(Key key) {
        newsUntil = now();
        if (key != Key.Named.ESCAPE) {
            top().press(key);
        } else if (!top().cancel()) {
            back();
        }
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
                    Ink.BOLD);
            return;
        }
        top().draw(canvas.region(0, 1, width, height - 3));
        drawTitle(canvas.region(0, 0, width, 1));
        List<String> said = now() < newsUntil ? Text.wrap(news, width - 2) : List.of();
        Canvas strip = canvas.region(0, height - 1 - said.size(), width, said.size());
        strip.fill(Ink.PLAIN);
        strip.write(1, 0, said, Ink.ACCENT.bold());
        String escape = pages.size() > 1 ? top().escapeHint() : "Ctrl-C: quit";
        canvas.write(1, height - 1, Text.clip(top().hints(), width - 3 - Text.width(escape)), Ink.FAINT);
        canvas.right(height - 1, escape + " ", Ink.FAINT);
    }

    private void drawTitle(Canvas bar) {
        Player player = welcome().player();
        bar.fill(Ink.BAR);
        int x = bar.write(1, 0, "PARLOUR", Ink.BAR.bold());
        bar.write(x, 0, " › " + Text.clip(top().title(), bar.width() - 45), Ink.BAR);
        if (line.trouble().isEmpty()) {
            bar.right(0, Text.clip(player.name(), 24) + (player.guest() ? " (guest) " : " "), Ink.BAR);
        } else {
            bar.right(0, " " + line.trouble() + " ", Ink.BAD.bold().inverse());
        }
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
        news = sentence;
        newsUntil = now() + NEWS_MILLIS;
    }

    @Override
    public long now() {
        return clock.getAsLong();
    }

    @Override
    public boolean connected() {
        return line.trouble().isEmpty();
    }

    @Override
    public ServerAddress server() {
        return lookups.server();
    }

    @Override
    public ServerMessage.Welcome welcome() {
        return identity.welcome();
    }

    @Override
    public Self self() {
        return identity;
    }

    @Override
    public void ask(ClientMessage request, Consumer<ServerMessage> answered, Consumer<ClientException> refused) {
        int rooms = request instanceof ClientMessage.Create
                        || request instanceof ClientMessage.Join
                        || request instanceof ClientMessage.Watch
                ? 1
                : 0;
        roomsAwaited += rooms;
        line.ask(
                request,
                answer -> {
                    roomsAwaited -= rooms;
                    answered.accept(answer);
                },
                why -> {
                    roomsAwaited -= rooms;
                    keysAhead.clear();
                    refused.accept(why);
                });
    }

    @Override
    public <T> void fetch(Lookup<T> lookup, Consumer<T> found) {
        lookups.fetch(lookup, found, why -> say(why.getMessage()));
    }
}
