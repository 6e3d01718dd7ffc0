package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TimeText;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.List;

/** Draws a room whose game has not begun: its terms, and either how to invite a friend or who is still missing. */
final class WaitingCard {

    private static final int COLUMNS = 78;
    private static final int ROWS = 17;
    private static final int TERMS_ROW = 12;

    private WaitingCard() {}

    static void draw(Canvas canvas, Room room, ServerAddress server) {
        Canvas card = canvas.middle(COLUMNS, ROWS).frame("Waiting for the game to begin", TextStyle.ACCENT);
        String absent = RoomText.absent(room);
        if (absent.isEmpty()) {
            drawInvitation(card, room, server);
        } else {
            int y = centre(card, 3, absent.replace(". The game", ".\nThe game"), TextStyle.BOLD);
            card.centre(y + 1, "No clock runs meanwhile. Tab leaves a message.", TextStyle.PLAIN);
        }
        int y = centre(
                card, TERMS_ROW, RoomText.terms(room.options(), room.clock(), room.rated()) + ".", TextStyle.ACCENT);
        centre(card, y, TimeText.limits(room.limits()), TextStyle.FAINT);
    }

    private static void drawInvitation(Canvas card, Room room, ServerAddress server) {
        String link = server.inviteLink(room.room());
        card.hotspots().leaveToTerminal();
        card.centre(1, "The room's code is", TextStyle.PLAIN);
        card.centre(2, String.join(" ", room.room().split("")), TextStyle.ACCENT.bold());
        card.centre(4, "A friend can open this link in a browser", TextStyle.PLAIN);
        card.centre(5, link, TextStyle.BOLD);
        card.centre(7, "or join from a terminal", TextStyle.PLAIN);
        card.centre(8, TextWidth.wrap("./parlour play --join " + link, card.width()), TextStyle.BOLD);
    }

    /** Centres each line by itself, and returns the row after them. */
    private static int centre(Canvas card, int y, String text, TextStyle style) {
        List<String> lines = TextWidth.wrap(text, card.width());
        for (int row = 0; row < lines.size(); row++) {
            card.centre(y + row, lines.get(row), style);
        }
        return y + lines.size();
    }
}
