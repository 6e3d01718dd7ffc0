package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.KeyHints;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.GameInfo;
import org.jspecify.annotations.Nullable;

/** Lays out a room: the players above the game, and below it an offer or the result, and the chat. */
final class RoomLayout {

    private final RoomTracker tracker;
    private final RoomStatusText status;
    private final PlayersRow players;
    private final ChatPane chat;
    private final WaitingTable table;
    private final ServerAddress server;

    RoomLayout(RoomTracker tracker, GameInfo game, ChatPane chat, WaitingTable table, ServerAddress server) {
        this.table = table;
        this.tracker = tracker;
        status = new RoomStatusText(tracker, game);
        this.chat = chat;
        this.server = server;
        players = new PlayersRow(tracker, game.dropIn());
    }

    void draw(Canvas canvas, GameScreen screen) {
        String banner = hasBanner(screen) ? status.banner(canvas.width() - 2) : "";
        draw(canvas, screen, tracker.view(), banner);
    }

    /** Draws a position, which may be an earlier one. The players' row and its clocks are always the present's. */
    void draw(Canvas canvas, GameScreen screen, @Nullable RoomView position, String bannerText) {
        RoomView roomView = tracker.view();
        int width = canvas.width();
        int below = canvas.height() - 1 - GameScreen.rowsOn(canvas.height());
        int above = roomView != null && screen.listsPlayers() ? 0 : 1;
        Canvas board = canvas.region(0, above, width, canvas.height() - above - below);
        if (roomView != null && position != null) {
            players.draw(canvas.region(1, 0, width - 2, above), roomView, screen.isAnimating());
            screen.draw(position, board);
        } else if (tracker.isOver()) {
            board.middle(width, 1).centre(0, RoomText.neverStarted(tracker.room()), TextStyle.BOLD);
        } else if (table.isShown()) {
            table.draw(board);
        } else if (!tracker.isArriving()) {
            WaitingCard.draw(board, tracker.room(), server);
        }
        int bannerRows = bannerText.isEmpty() ? 0 : 1;
        Canvas banner = canvas.region(0, canvas.height() - below, width, bannerRows);
        banner.fill(TextStyle.ACCENT.inverse());
        banner.centre(0, bannerText, TextStyle.ACCENT.bold().inverse());
        KeyHints.markPrompt(banner, bannerText);
        Canvas latest = canvas.region(1, canvas.height() - below + bannerRows, width - 2, below - bannerRows);
        latest.onClick(Key.Named.TAB);
        chat.drawLatest(latest);
        // The box stops short of the banner, so that an offer or the result is seen while one writes.
        chat.drawBox(bannerRows == 0 ? canvas : board, RoomText.audience(tracker.room()));
    }

    boolean hasBanner(GameScreen screen) {
        return !screen.isAnimating() && !status.banner(Integer.MAX_VALUE).isEmpty();
    }
}
