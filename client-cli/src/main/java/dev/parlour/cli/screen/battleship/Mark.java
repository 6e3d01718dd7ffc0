package dev.parlour.cli.screen.battleship;

import dev.parlour.cli.canvas.Ink;
import dev.parlour.games.battleship.BattleshipView;
import org.jline.utils.AttributedStyle;

/** How a cell of a board looks. Each kind has a character of its own, so none needs its colour. */
record Mark(String glyph, Ink ink) {
    static final Mark WATER = new Mark("·", Ink.FAINT);
    static final Mark SPLASH = new Mark("~", Ink.of(231).on(AttributedStyle.BLUE));
    static final Mark ENEMY_MISS = new Mark("M", Ink.of(AttributedStyle.YELLOW).bold());
    static final Mark HIT = new Mark("#", Ink.BAD.bold());
    static final Mark SUNK = new Mark("X", Ink.of(231).on(88));
    static final Mark SHIP = new Mark("S", Ink.of(231).on(240));
    static final Mark PLANNED = new Mark("o", Ink.ACCENT.bold().inverse());

    /** Reads a sign of the view, on the player's {@code own} board or another. */
    static Mark of(char sign, boolean own) {
        return switch (sign) {
            case BattleshipView.MISS -> own ? ENEMY_MISS : SPLASH;
            case BattleshipView.HIT -> HIT;
            case BattleshipView.SUNK -> SUNK;
            case BattleshipView.SHIP -> SHIP;
            default -> WATER;
        };
    }
}
