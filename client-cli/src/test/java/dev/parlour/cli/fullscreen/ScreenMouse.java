package dev.parlour.cli.fullscreen;

import dev.parlour.cli.fullscreen.MouseReport.Action;
import dev.parlour.cli.screen.ScreenFixture;

/** The mouse on a game's screen, which is drawn afresh before each report. No two clicks make a double click. */
public final class ScreenMouse {
    private final ScreenFixture game;
    private final MouseGestures gestures = new MouseGestures();

    public ScreenMouse(ScreenFixture game) {
        this.game = game;
    }

    public ScreenPoint find(String text) {
        return ScreenPoint.of(text, game.text());
    }

    public ScreenMouse click(String text) {
        return click(find(text));
    }

    public ScreenMouse click(ScreenPoint at) {
        return press(at).release(at);
    }

    public ScreenMouse drag(ScreenPoint from, ScreenPoint to) {
        return press(from).move(to).release(to);
    }

    public ScreenMouse press(ScreenPoint at) {
        gestures.interrupt();
        return send(Action.PRESS, at);
    }

    public ScreenMouse move(ScreenPoint to) {
        return send(Action.DRAG, to);
    }

    public ScreenMouse release(ScreenPoint at) {
        return send(Action.RELEASE, at);
    }

    private ScreenMouse send(Action action, ScreenPoint at) {
        gestures.key(new MouseReport(action, at.x(), at.y()), 0, game.draw().hotspots())
                .ifPresent(game::press);
        return this;
    }
}
