package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.battleship.Ship;
import java.util.function.IntUnaryOperator;

/** Draws the table of ships and shots. Each player's column is next to that player's board. */
final class FleetScoreboard {
    static final int WIDTH = 26;
    static final int HEIGHT = 13;

    private FleetScoreboard() {}

    static void draw(Canvas panel, BattleshipRoomView game) {
        Canvas inside = panel.frame("Scoreboard", TextStyle.FAINT);
        Canvas table = inside.middle(inside.width(), game.board().fleet().size() + 6);
        table.write(0, 0, TextWidth.clip(game.roomView().name(game.far()), 10), TextStyle.BOLD);
        table.right(0, TextWidth.clip(game.roomView().name(game.near()), 10), TextStyle.BOLD);
        int y = 2;
        for (Ship ship : game.board().fleet()) {
            boolean far = game.afloat(game.far()).contains(ship.name());
            boolean near = game.afloat(game.near()).contains(ship.name());
            table.write(0, y, far ? shipBar(ship, table) : "sunk", far ? TextStyle.ACCENT : TextStyle.BAD);
            table.centre(y, RoomText.label(ship.name()), far || near ? TextStyle.PLAIN : TextStyle.FAINT);
            table.right(y++, near ? shipBar(ship, table) : "sunk", near ? TextStyle.GOOD : TextStyle.BAD);
        }
        drawCount(table, y + 1, "ships left", game, seat -> game.afloat(seat).size());
        drawCount(table, y + 2, "shots", game, seat -> game.hitsOn(1 - seat) + game.missesOn(1 - seat));
        drawCount(table, y + 3, "hits", game, seat -> game.hitsOn(1 - seat));
    }

    static String shipBar(Ship ship, Canvas canvas) {
        return (canvas.unicode() ? "■" : "=").repeat(ship.length());
    }

    private static void drawCount(Canvas table, int y, String label, BattleshipRoomView game, IntUnaryOperator bySeat) {
        table.write(0, y, String.valueOf(bySeat.applyAsInt(game.far())), TextStyle.BOLD);
        table.centre(y, label, TextStyle.FAINT);
        table.right(y, String.valueOf(bySeat.applyAsInt(game.near())), TextStyle.BOLD);
    }
}
