package dev.parlour.cli.menu;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.page.TitledPage;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.cli.text.OtherQueueTerms;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.ServerMessage.Queued;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The wait for an opponent. The place in the queue lasts as long as the page. */
final class QueuePage extends TitledPage {

    /** How the wait can be ended by playing bots. */
    interface BotOffer {
        /** Returns whether to show the offer after so long a wait. */
        boolean isOpen(long waitedMillis);

        /** Starts a game with bots, in place of one on these terms. */
        void accept(ClientMessage.Queue terms, QueuePage page);
    }

    private static final long FRESH_MILLIS = 2_000;
    /** A key this soon after new terms appear is ignored, because the player cannot have read them. */
    private static final long READING_MILLIS = 600;

    private static final int MOST_OTHERS = 6;
    private static final int WIDTH = 76;

    private final PageContext context;
    private final OpenRooms rooms;
    private final Page home;
    private final BotOffer bots;
    private final boolean table;
    private ClientMessage.@Nullable Queue asked;
    private final long since;
    private @Nullable Queued own;
    private List<OtherQueueTerms> others = List.of();
    private long othersSince;
    private long staleAt;

    QueuePage(PageContext context, GameInfo game, OpenRooms rooms, Page home, BotOffer bots) {
        super(game.title() + " · Quick match");
        this.context = context;

        this.rooms = rooms;
        this.home = home;
        this.bots = bots;
        table = GameMenu.isTable(game);
        since = context.now();
    }

    /** Takes a place in the queue, or changes its terms. */
    void queue(ClientMessage.Queue request) {
        own = null;
        others = List.of();
        asked = request;
        rooms.queue(request, home, place -> {
            own = place;
            staleAt = context.now();
        });
    }

    private void refresh(Queued place) {
        staleAt = context.now() + FRESH_MILLIS;
        context.fetch(ParlourApi::queue, waiting -> {
            List<OtherQueueTerms> found = OtherQueueTerms.in(waiting, place).stream()
                    .limit(MOST_OTHERS)
                    .toList();
            if (place.equals(own) && !found.equals(others)) {
                others = found;
                othersSince = context.now();
            }
        });
    }

    @Override
    public void draw(Canvas canvas) {
        if (own != null && context.now() >= staleAt && context.connected()) {
            refresh(own);
        }
        long waited = context.now() - since;
        int listed = others.isEmpty() ? 0 : others.size() + 2;
        Canvas card = canvas.middle(WIDTH, 10 + listed).frame("", TextStyle.ACCENT);
        card.centre(1, table ? "Looking for players…" : "Looking for an opponent…", TextStyle.BOLD);
        String terms = own == null ? "" : RoomText.terms(own.options(), own.clock(), own.rated());
        card.centre(2, TextWidth.clip(terms, card.width()), TextStyle.FAINT);
        card.centre(4, "You have waited " + RoomText.time(waited / 1000 * 1000), TextStyle.PLAIN);
        if (!others.isEmpty()) {
            card.write(
                    2,
                    6,
                    "Others are waiting on other terms." + (mayAccept() ? " Press a number to accept:" : ""),
                    TextStyle.BOLD);
        }
        for (int index = 0; index < others.size(); index++) {
            int x = card.write(4, 7 + index, (index + 1) + "  ", TextStyle.ACCENT);
            card.write(x, 7 + index, TextWidth.clip(others.get(index).label(), card.width() - x), TextStyle.PLAIN);
            card.region(0, 7 + index, card.width(), 1).onClick(new Key.Typed('1' + index));
        }
        String none = table ? "Too few yet. Press" : "Nobody yet. Press";
        String bot = (others.isEmpty() ? none : "Or press")
                + (table ? " Enter to play unrated, with bots in the free seats." : " Enter to play a bot instead.");
        card.centre(6 + listed, offersBot() ? bot : "", TextStyle.ACCENT.bold());
        if (offersBot()) {
            card.region(0, 6 + listed, card.width(), 1).onClick(Key.Named.ENTER);
        }
    }

    private boolean mayAccept() {
        return !others.isEmpty() && context.now() - othersSince >= READING_MILLIS;
    }

    private boolean offersBot() {
        return bots.isOpen(context.now() - since);
    }

    @Override
    public void press(Key key) {
        if (key == Key.Named.ENTER && asked != null && offersBot()) {
            bots.accept(asked, this);
        } else if (key instanceof Key.Typed typed && mayAccept()) {
            int index = typed.glyph() - '1';
            if (index >= 0 && index < others.size()) {
                queue(others.get(index).request());
            }
        }
    }

    @Override
    public String hints() {
        String accept = others.isEmpty() ? "" : "A number: accept those terms";
        return offersBot()
                ? accept + (accept.isEmpty() ? "" : " · ") + (table ? "Enter: add bots" : "Enter: play a bot")
                : accept;
    }

    @Override
    public void closed() {
        context.tell(new ClientMessage.Unqueue());
    }
}
