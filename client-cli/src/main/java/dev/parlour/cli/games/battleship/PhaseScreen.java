package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.screen.GameControls;

/** The screen for one phase of the game, placing or firing. In both, the player picks cells. */
abstract class PhaseScreen {
    final GameControls controls;
    final CellPicker picker;

    PhaseScreen(GameControls controls) {
        this.controls = controls;
        picker = new CellPicker(controls);
    }

    abstract void draw(BattleshipRoomView game, Canvas canvas);

    /** Handles a key from a player whose game is not over. */
    abstract void press(Key key, BattleshipRoomView game);

    abstract String hints(BattleshipRoomView game);

    boolean isTyping() {
        return picker.isTyping();
    }
}
