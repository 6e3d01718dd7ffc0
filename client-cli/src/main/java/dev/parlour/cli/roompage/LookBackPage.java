package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.room.HistoryCursor;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.cli.screen.PastGamePage;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import java.util.List;
import java.util.Objects;

/** Steps through a room's earlier positions, while its clocks and chat go on. It closes on reaching the present. */
final class LookBackPage extends PastGamePage {
    private static final int BIG_STEP = 10;

    private final RoomTracker tracker;
    private final RoomLayout layout;
    private final GameUi gameUi;
    private final HistoryCursor cursor = new HistoryCursor();
    private ServerMessage.Update latest;
    private RoomView shown;
    private GameScreen screen;
    private boolean fetching;

    LookBackPage(PageContext context, String title, RoomTracker tracker, RoomLayout layout, GameUi gameUi) {
        super(context, title, "This is an earlier position.");
        this.tracker = tracker;
        this.layout = layout;
        this.gameUi = gameUi;
        latest = Objects.requireNonNull(tracker.view()).update();
        shown = new RoomView(tracker.room(), latest.with(latest.view(), List.of()), true);
        screen = screenFor(shown);
    }

    /** The comma shares its key with {@code <}, so it does as well. */
    static boolean isBack(Key key) {
        return key.is('<') || key.is(',');
    }

    /** Each position gets a new screen, which has no animation or input left over from another. */
    private GameScreen screenFor(RoomView position) {
        GameScreen fresh = gameUi.screen(this);
        fresh.update(position);
        return fresh;
    }

    /** Follows the game. A takeback ends the look, since the moves that it shows may be gone. */
    void accept(ServerMessage.Update update) {
        if (update.undone() != null) {
            leave();
        } else if (update.seq() != latest.seq()) {
            cursor.gameMoved();
        }
        latest = update;
    }

    @Override
    public void draw(Canvas canvas) {
        // Fetching here, and not for each key, lets a held key run on and skips the pages that it has passed.
        if (!fetching) {
            cursor.missing(tracker.code()).ifPresent(this::fetch);
        }
        cursor.view(tracker.room()).filter(position -> !position.equals(shown)).ifPresent(position -> {
            shown = position;
            screen = screenFor(position);
        });
        String way = (tracker.mayMove() ? ". It is your move." : ".") + " Press Esc to return.";
        layout.draw(canvas, screen, shown, cursor.caption() + way);
    }

    private void fetch(ClientMessage.History request) {
        fetching = true;
        context.ask(
                request,
                answer -> {
                    fetching = false;
                    if (answer instanceof ServerMessage.History page) {
                        cursor.accept(page);
                    }
                    if (cursor.isAtPresent()) {
                        leave();
                    }
                },
                why -> {
                    leave();
                    context.sayRefusal(why);
                });
    }

    @Override
    public void press(Key key) {
        if (key instanceof Key.Arrow arrow) {
            cursor.step(arrow.dx + (arrow.dy * BIG_STEP));
        } else if (key instanceof Key.Scroll scroll) {
            cursor.step(scroll.dy());
        } else if (isBack(key)) {
            cursor.step(-1);
        } else if (key.is('>') || key.is('.')) {
            cursor.step(1);
        } else if (key == Key.Named.HOME) {
            cursor.goTo(0);
        }
        if (key == Key.Named.END || key == Key.Named.ENTER || cursor.isAtPresent()) {
            leave();
        }
    }

    @Override
    public String hints() {
        return "←→: a move · ↑↓: ten · Home: the start · End: now";
    }
}
