package dev.parlour.cli.screen.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.words.Wording;
import dev.parlour.games.battleship.Ship;
import java.util.function.IntUnaryOperator;

/** The ships by name, with each side's on the side of its board. */
final class Scoreboard {
    static final int WIDTH = 26;
    static final int HEIGHT = 13;

    private Scoreboard() {}

    static void draw(Canvas panel, Sea sea) {
        Canvas inside = panel.frame("Scoreboard", Ink.FAINT);
        Canvas table = inside.middle(inside.width(), sea.board().fleet().size() + 6);
        table.write(0, 0, Text.clip(sea.scene().name(sea.far()), 10), Ink.BOLD);
        table.right(0, Text.clip(sea.scene().name(sea.near()), 10), Ink.BOLD);
        int y = 2;
        for (Ship ship : sea.board().fleet()) {
            boolean far = sea.afloat(sea.far()).contains(ship.name());
            boolean near = sea.afloat(sea.near()).contains(ship.name());
            table.write(0, y, far ? hull(ship, table) : "sunk", far ? Ink.ACCENT : Ink.BAD);
            table.centre(y, Wording.label(ship.name()), far || near ? Ink.PLAIN : Ink.FAINT);
            table.right(y++, near ? hull(ship, table) : "sunk", near ? Ink.GOOD : Ink.BAD);
        }
        tally(table, y + 1, "ships left", sea, seat -> sea.afloat(seat).size());
        tally(table, y + 2, "shots", sea, seat -> sea.hitsOn(1 - seat) + sea.missesOn(1 - seat));
        tally(table, y + 3, "hits", sea, seat -> sea.hitsOn(1 - seat));
    }

    static String hull(Ship ship, Canvas canvas) {
        return (canvas.unicode() ? "■" : "=").repeat(ship.length());
    }

    private static void tally(Canvas table, int y, String label, Sea sea, IntUnaryOperator bySeat) {
        table.write(0, y, String.valueOf(bySeat.applyAsInt(sea.far())), Ink.BOLD);
        table.centre(y, label, Ink.FAINT);
        table.right(y, String.valueOf(bySeat.applyAsInt(sea.near())), Ink.BOLD);
    }
}
