package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.games.battleship.BattleshipView;
import org.jline.utils.AttributedStyle;

/** How a cell of a board looks. Each kind has a character of its own, so none needs its colour. */
record CellLook(String glyph, TextStyle ink) {
    static final CellLook WATER = new CellLook("·", TextStyle.FAINT);
    static final CellLook SPLASH = new CellLook("~", TextStyle.of(231).on(AttributedStyle.BLUE));
    static final CellLook ENEMY_MISS =
            new CellLook("M", TextStyle.of(AttributedStyle.YELLOW).bold());
    static final CellLook HIT = new CellLook("#", TextStyle.BAD.bold());
    static final CellLook SUNK = new CellLook("X", TextStyle.of(231).on(88));
    static final CellLook SHIP = new CellLook("S", TextStyle.of(231).on(240));
    static final CellLook PLANNED = new CellLook("o", TextStyle.ACCENT.bold().inverse());

    /** Reads a sign of the view, on the player's {@code own} board or another. */
    static CellLook of(char sign, boolean own) {
        return switch (sign) {
            case BattleshipView.MISS -> own ? ENEMY_MISS : SPLASH;
            case BattleshipView.HIT -> HIT;
            case BattleshipView.SUNK -> SUNK;
            case BattleshipView.SHIP -> SHIP;
            default -> WATER;
        };
    }
}
