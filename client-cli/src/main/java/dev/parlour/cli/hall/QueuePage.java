package dev.parlour.cli.hall;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.words.OtherTerms;
import dev.parlour.cli.words.Wording;
import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.ServerMessage.Queued;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The wait for an opponent. The place in the queue lasts as long as the page. */
final class QueuePage implements Page {

    /** Asks for a place in the queue, and tells when it has been given. */
    interface Queueing {
        void queue(ClientMessage.Queue request, Consumer<Queued> placed);
    }

    private static final long OFFER_AFTER_MILLIS = 8_000;
    private static final long FRESH_MILLIS = 2_000;
    /** Terms that have only just appeared cannot have been read, so a key that soon was meant for something else. */
    private static final long READING_MILLIS = 600;

    private static final int MOST_OTHERS = 6;
    private static final int WIDTH = 76;

    private final Stage stage;
    private final GameInfo game;
    private final Queueing queueing;
    private final @Nullable Runnable botInstead;
    private final long since;
    private @Nullable Queued own;
    private List<OtherTerms> others = List.of();
    private long othersSince;
    private long staleAt;

    QueuePage(Stage stage, GameInfo game, Queueing queueing, @Nullable Runnable botInstead) {
        this.stage = stage;
        this.game = game;
        this.queueing = queueing;
        this.botInstead = botInstead;
        since = stage.now();
    }

    /** Takes a place in the queue, or changes its terms. */
    void queue(ClientMessage.Queue request) {
        own = null;
        others = List.of();
        queueing.queue(request, place -> {
            own = place;
            staleAt = stage.now();
        });
    }

    private void refresh(Queued place) {
        staleAt = stage.now() + FRESH_MILLIS;
        stage.fetch(ParlourApi::queue, waiting -> {
            List<OtherTerms> found =
                    OtherTerms.in(waiting, place).stream().limit(MOST_OTHERS).toList();
            if (place.equals(own) && !found.equals(others)) {
                others = found;
                othersSince = stage.now();
            }
        });
    }

    @Override
    public String title() {
        return game.title() + " · Quick match";
    }

    @Override
    public void draw(Canvas canvas) {
        if (own != null && stage.now() >= staleAt && stage.connected()) {
            refresh(own);
        }
        long waited = stage.now() - since;
        int listed = others.isEmpty() ? 0 : others.size() + 2;
        Canvas card = canvas.middle(WIDTH, 10 + listed).frame("", Ink.ACCENT);
        card.centre(1, "Looking for an opponent…", Ink.BOLD);
        String terms = own == null ? "" : Wording.terms(own.options(), own.clock(), own.rated());
        card.centre(2, Text.clip(terms, card.width()), Ink.FAINT);
        card.centre(4, "You have waited " + Wording.time(waited / 1000 * 1000), Ink.PLAIN);
        if (!others.isEmpty()) {
            card.write(
                    2,
                    6,
                    "Others are waiting on other terms." + (mayAccept() ? " Press a number to accept:" : ""),
                    Ink.BOLD);
        }
        for (int index = 0; index < others.size(); index++) {
            int x = card.write(4, 7 + index, (index + 1) + "  ", Ink.ACCENT);
            card.write(x, 7 + index, Text.clip(others.get(index).label(), card.width() - x), Ink.PLAIN);
        }
        String bot = (others.isEmpty() ? "Nobody yet. Press" : "Or press") + " Enter to play a bot instead.";
        card.centre(6 + listed, offersBot() ? bot : "", Ink.ACCENT.bold());
    }

    private boolean mayAccept() {
        return !others.isEmpty() && stage.now() - othersSince >= READING_MILLIS;
    }

    private boolean offersBot() {
        return botInstead != null && stage.now() - since >= OFFER_AFTER_MILLIS;
    }

    @Override
    public void press(Key key) {
        if (key == Key.Named.ENTER && botInstead != null && offersBot()) {
            stage.back();
            botInstead.run();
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
        return offersBot() ? accept + (accept.isEmpty() ? "" : " · ") + "Enter: play a bot" : accept;
    }

    @Override
    public void closed() {
        stage.tell(new ClientMessage.Unqueue());
    }
}
