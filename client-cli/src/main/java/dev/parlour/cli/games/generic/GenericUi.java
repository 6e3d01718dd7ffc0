package dev.parlour.cli.games.generic;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.GameUi;

/** The terminal interface of any game that has none of its own. */
public final class GenericUi implements GameUi {
    @Override
    public Dialogue dialogue() {
        return new GenericDialogue();
    }

    @Override
    public GameScreen screen(GameControls controls) {
        return new GenericScreen(controls);
    }
}
