package dev.parlour.cli.hall;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.words.Wording;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import org.jspecify.annotations.Nullable;

/** The wait for an opponent. The place in the queue lasts as long as the page. */
final class QueuePage implements Page {

    private static final long OFFER_AFTER_MILLIS = 8_000;

    private final Stage stage;
    private final GameInfo game;
    private final @Nullable Runnable botInstead;
    private final long since;

    QueuePage(Stage stage, GameInfo game, @Nullable Runnable botInstead) {
        this.stage = stage;
        this.game = game;
        this.botInstead = botInstead;
        since = stage.now();
    }

    @Override
    public String title() {
        return game.title() + " · Quick match";
    }

    @Override
    public void draw(Canvas canvas) {
        long waited = stage.now() - since;
        Canvas card = canvas.middle(60, 9).frame("", Ink.ACCENT);
        card.centre(1, "Looking for an opponent…", Ink.BOLD);
        card.centre(3, "You have waited " + Wording.time(waited / 1000 * 1000), Ink.PLAIN);
        card.centre(5, offersBot() ? "Nobody yet. Press Enter to play a bot instead." : "", Ink.ACCENT.bold());
    }

    private boolean offersBot() {
        return botInstead != null && stage.now() - since >= OFFER_AFTER_MILLIS;
    }

    @Override
    public void press(Key key) {
        if (key == Key.Named.ENTER && botInstead != null && offersBot()) {
            stage.back();
            botInstead.run();
        }
    }

    @Override
    public String hints() {
        return offersBot() ? "Enter: play a bot" : "";
    }

    @Override
    public void closed() {
        stage.tell(new ClientMessage.Unqueue());
    }
}
