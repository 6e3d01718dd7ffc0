package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.games.battleship.BattleshipView;
import org.jline.utils.AttributedStyle;

/** How a cell is drawn. Each kind has its own character, so the board is readable without colour. */
record CellStyle(String glyph, TextStyle style) {
    static final CellStyle WATER = new CellStyle("·", TextStyle.FAINT);
    static final CellStyle MISS = new CellStyle("~", TextStyle.of(231).on(AttributedStyle.BLUE));
    static final CellStyle ENEMY_MISS =
            new CellStyle("M", TextStyle.of(AttributedStyle.YELLOW).bold());
    static final CellStyle HIT = new CellStyle("#", TextStyle.BAD.bold());
    static final CellStyle SUNK = new CellStyle("X", TextStyle.of(231).on(88));
    static final CellStyle SHIP = new CellStyle("S", TextStyle.of(231).on(240));
    static final CellStyle PLANNED = new CellStyle("o", TextStyle.ACCENT.bold().inverse());

    /** Returns the look of one character of the view, on the player's {@code own} board or the other. */
    static CellStyle of(char sign, boolean own) {
        return switch (sign) {
            case BattleshipView.MISS -> own ? ENEMY_MISS : MISS;
            case BattleshipView.HIT -> HIT;
            case BattleshipView.SUNK -> SUNK;
            case BattleshipView.SHIP -> SHIP;
            default -> WATER;
        };
    }
}
