package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.games.battleship.BattleshipView;
import org.jline.utils.AttributedStyle;

/** How a cell of a board looks. Each kind has a character of its own, so none needs its colour. */
record CellStyle(String glyph, TextStyle style) {
    static final CellStyle WATER = new CellStyle("·", TextStyle.FAINT);
    static final CellStyle MISS = new CellStyle("~", TextStyle.of(231).on(AttributedStyle.BLUE));
    static final CellStyle ENEMY_MISS =
            new CellStyle("M", TextStyle.of(AttributedStyle.YELLOW).bold());
    static final CellStyle HIT = new CellStyle("#", TextStyle.BAD.bold());
    static final CellStyle SUNK = new CellStyle("X", TextStyle.of(231).on(88));
    static final CellStyle SHIP = new CellStyle("S", TextStyle.of(231).on(240));
    static final CellStyle PLANNED = new CellStyle("o", TextStyle.ACCENT.bold().inverse());

    /** Reads a sign of the view, on the player's {@code own} board or another. */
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
