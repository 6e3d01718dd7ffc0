package dev.parlour.cli.screen.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;

/** One of the two parts of the night: the placing, and the battle. */
interface Act {
    void draw(Sea sea, Canvas canvas);

    /** Acts on a key from a player whose game is not over. */
    void press(Key key, Sea sea);

    String hints(Sea sea);

    boolean typing();
}
