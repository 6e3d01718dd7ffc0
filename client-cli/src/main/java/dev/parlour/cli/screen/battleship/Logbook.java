package dev.parlour.cli.screen.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Text;
import dev.parlour.games.battleship.Shot;

/** Draws each side's latest shot, the older first, so that a quick reply does not wipe out the news of one's own. */
final class Logbook {
    private static final int NAME_COLUMNS = 14;

    private Logbook() {}

    static void draw(Canvas canvas, Sea sea) {
        int y = 0;
        for (Shot shot : sea.lastShots()) {
            Canvas row = canvas.region(NAME_COLUMNS + 1, y, canvas.width(), 1);
            canvas.write(0, y++, Text.clip(sea.scene().name(shot.seat()), NAME_COLUMNS), Ink.BOLD);
            row.write(0, 0, shot.at(), Ink.BOLD);
            switch (shot.outcome()) {
                case MISS -> row.write(5, 0, "Miss.", Ink.PLAIN);
                case HIT -> row.write(5, 0, "Hit!", Mark.HIT.ink());
                case SUNK -> row.write(5, 0, "Sunk!", Mark.SUNK.ink().bold());
            }
            row.write(12, 0, Tale.of(shot, sea), Ink.PLAIN);
        }
    }
}
