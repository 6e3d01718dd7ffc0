package dev.parlour.cli.games.lifeduel;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.protocol.GameInfo;
import java.util.List;

/** Life Duel's cover: two fleets of gliders and spaceships, about to meet. */
public final class LifeDuelUi implements GameUi {
    private static final List<String> COVER_CELLS = """
            .0...............1.
            ..0.............1..
            000.............111
            ...................
            ...0..0.....1..1...
            .......0...1.......
            ...0...0...1...1...
            ....0000...1111....
            ...................
            000.............111
            ..0.............1..
            .0...............1.
            """.lines().toList();

    @Override
    public Dialogue dialogue() {
        return new LifeDuelDialogue();
    }

    @Override
    public GameScreen screen(GameControls controls) {
        return new LifeDuelScreen(controls);
    }

    @Override
    public String summary() {
        return "Life for two: change a cell, and outlive the other colour.";
    }

    @Override
    public void drawCover(Canvas canvas, PageContext context, GameInfo game) {
        Canvas cover = canvas.middle((2 * COVER_CELLS.get(0).length()) + 1, COVER_CELLS.size() + 4);
        CellGrid.drawCells(cover, COVER_CELLS);
        cover.centre(COVER_CELLS.size() + 1, "L I F E   D U E L", TextStyle.BOLD);
        cover.centre(COVER_CELLS.size() + 3, "One cell can change everything.", TextStyle.FAINT);
    }
}
