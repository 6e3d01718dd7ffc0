package dev.parlour.cli.table;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.words.Times;
import dev.parlour.cli.words.Wording;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.List;

/** Stands in for a game that has not begun: its terms, and either how to invite a friend or who is still missing. */
final class WaitingCard {

    private static final int COLUMNS = 78;
    private static final int ROWS = 17;
    private static final int TERMS_ROW = 12;

    private WaitingCard() {}

    static void draw(Canvas canvas, Room room, ServerAddress server) {
        Canvas card = canvas.middle(COLUMNS, ROWS).frame("Waiting for the game to begin", Ink.ACCENT);
        String absent = Wording.absent(room);
        if (absent.isEmpty()) {
            drawInvitation(card, room, server);
        } else {
            int y = centre(card, 3, absent.replace(". The game", ".\nThe game"), Ink.BOLD);
            card.centre(y + 1, "No clock runs meanwhile. Tab leaves a message.", Ink.PLAIN);
        }
        int y = centre(card, TERMS_ROW, Wording.terms(room.options(), room.clock(), room.rated()) + ".", Ink.ACCENT);
        centre(card, y, Times.limits(room.limits()), Ink.FAINT);
    }

    private static void drawInvitation(Canvas card, Room room, ServerAddress server) {
        String link = server.inviteLink(room.room());
        card.centre(1, "The room's code is", Ink.PLAIN);
        card.centre(2, String.join(" ", room.room().split("")), Ink.ACCENT.bold());
        card.centre(4, "A friend can open this link in a browser", Ink.PLAIN);
        card.centre(5, link, Ink.BOLD);
        card.centre(7, "or join from a terminal", Ink.PLAIN);
        card.centre(8, Text.wrap("./parlour play --join " + link, card.width()), Ink.BOLD);
        if (room.players().size() > 2) {
            card.centre(10, Text.clip(Wording.seating(room), card.width()), Ink.ACCENT);
        }
    }

    /** Centres each line by itself, and gives the row after them. */
    private static int centre(Canvas card, int y, String text, Ink ink) {
        List<String> lines = Text.wrap(text, card.width());
        for (int row = 0; row < lines.size(); row++) {
            card.centre(y + row, lines.get(row), ink);
        }
        return y + lines.size();
    }
}
