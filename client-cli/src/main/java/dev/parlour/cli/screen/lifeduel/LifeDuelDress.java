package dev.parlour.cli.screen.lifeduel;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.screen.Controls;
import dev.parlour.cli.screen.Dress;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.protocol.GameInfo;
import java.util.List;

/** Life Duel's cover: two fleets of gliders and spaceships, about to meet. */
public final class LifeDuelDress implements Dress {
    private static final List<String> FLEETS = """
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
    public GameScreen screen(Controls controls) {
        return new LifeDuelScreen(controls);
    }

    @Override
    public String blurb() {
        return "Life for two: change a cell, and outlive the other colour.";
    }

    @Override
    public void drawCover(Canvas canvas, Stage stage, GameInfo game) {
        Canvas cover = canvas.middle((2 * FLEETS.get(0).length()) + 1, FLEETS.size() + 4);
        Colony.drawCells(cover, FLEETS);
        cover.centre(FLEETS.size() + 1, "L I F E   D U E L", Ink.BOLD);
        cover.centre(FLEETS.size() + 3, "One cell can change everything.", Ink.FAINT);
    }
}
