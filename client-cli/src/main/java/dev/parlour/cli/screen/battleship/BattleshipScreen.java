package dev.parlour.cli.screen.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.screen.Controls;
import dev.parlour.cli.screen.GameScreen;

/** Hands the screen to the placing while the viewer has ships to place, and to the battle otherwise. */
final class BattleshipScreen implements GameScreen {
    private final Placing placing;
    private final Fighting fighting;
    private boolean typing;

    BattleshipScreen(Controls controls) {
        placing = new Placing(controls);
        fighting = new Fighting(controls);
    }

    @Override
    public void hear(Scene scene) {
        Sea sea = Sea.of(scene);
        placing.hear(sea);
        typing = sea.isInPlay() && act(sea).typing();
    }

    @Override
    public void draw(Scene scene, Canvas canvas) {
        Sea sea = Sea.of(scene);
        act(sea).draw(sea, canvas);
    }

    @Override
    public void press(Key key, Scene scene) {
        Sea sea = Sea.of(scene);
        if (sea.isInPlay()) {
            act(sea).press(key, sea);
            typing = act(sea).typing();
        }
    }

    @Override
    public String hints(Scene scene) {
        Sea sea = Sea.of(scene);
        return sea.isInPlay() ? act(sea).hints(sea) : "";
    }

    @Override
    public String help() {
        return Tale.INSTRUCTIONS;
    }

    @Override
    public boolean midway(Scene scene) {
        return Sea.of(scene).isInPlay() && placing.isProposing();
    }

    @Override
    public void cancel(Scene scene) {
        press(Key.Named.BACKSPACE, scene);
    }

    @Override
    public boolean typing() {
        return typing;
    }

    private Act act(Sea sea) {
        return sea.toPlace().isEmpty() ? fighting : placing;
    }
}
