package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;

/** One of the two parts of the night: the placing, and the battle. */
interface PhaseScreen {
    void draw(BattleshipRoomView game, Canvas canvas);

    /** Acts on a key from a player whose game is not over. */
    void press(Key key, BattleshipRoomView game);

    String hints(BattleshipRoomView game);

    boolean isTyping();
}
