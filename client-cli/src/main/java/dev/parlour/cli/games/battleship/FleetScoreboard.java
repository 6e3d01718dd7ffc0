package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.battleship.Ship;
import java.util.function.IntUnaryOperator;

/** The ships by name, with each side's on the side of its board. */
final class FleetScoreboard {
    static final int WIDTH = 26;
    static final int HEIGHT = 13;

    private FleetScoreboard() {}

    static void draw(Canvas panel, BattleshipRoomView sea) {
        Canvas inside = panel.frame("Scoreboard", TextStyle.FAINT);
        Canvas table = inside.middle(inside.width(), sea.board().fleet().size() + 6);
        table.write(0, 0, TextWidth.clip(sea.scene().name(sea.far()), 10), TextStyle.BOLD);
        table.right(0, TextWidth.clip(sea.scene().name(sea.near()), 10), TextStyle.BOLD);
        int y = 2;
        for (Ship ship : sea.board().fleet()) {
            boolean far = sea.afloat(sea.far()).contains(ship.name());
            boolean near = sea.afloat(sea.near()).contains(ship.name());
            table.write(0, y, far ? hull(ship, table) : "sunk", far ? TextStyle.ACCENT : TextStyle.BAD);
            table.centre(y, RoomText.label(ship.name()), far || near ? TextStyle.PLAIN : TextStyle.FAINT);
            table.right(y++, near ? hull(ship, table) : "sunk", near ? TextStyle.GOOD : TextStyle.BAD);
        }
        tally(table, y + 1, "ships left", sea, seat -> sea.afloat(seat).size());
        tally(table, y + 2, "shots", sea, seat -> sea.hitsOn(1 - seat) + sea.missesOn(1 - seat));
        tally(table, y + 3, "hits", sea, seat -> sea.hitsOn(1 - seat));
    }

    static String hull(Ship ship, Canvas canvas) {
        return (canvas.unicode() ? "■" : "=").repeat(ship.length());
    }

    private static void tally(Canvas table, int y, String label, BattleshipRoomView sea, IntUnaryOperator bySeat) {
        table.write(0, y, String.valueOf(bySeat.applyAsInt(sea.far())), TextStyle.BOLD);
        table.centre(y, label, TextStyle.FAINT);
        table.right(y, String.valueOf(bySeat.applyAsInt(sea.near())), TextStyle.BOLD);
    }
}
