package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.games.battleship.Shot;

/** Draws each side's latest shot, the older first, so that a quick reply does not wipe out the news of one's own. */
final class LatestShots {
    private static final int NAME_COLUMNS = 14;

    private LatestShots() {}

    static void draw(Canvas canvas, BattleshipRoomView game) {
        int y = 0;
        for (Shot shot : game.lastShots()) {
            Canvas row = canvas.region(NAME_COLUMNS + 1, y, canvas.width(), 1);
            canvas.write(0, y++, TextWidth.clip(game.roomView().name(shot.seat()), NAME_COLUMNS), TextStyle.BOLD);
            row.write(0, 0, shot.at(), TextStyle.BOLD);
            switch (shot.outcome()) {
                case MISS -> row.write(5, 0, "Miss.", TextStyle.PLAIN);
                case HIT -> row.write(5, 0, "Hit!", CellStyle.HIT.style());
                case SUNK -> row.write(5, 0, "Sunk!", CellStyle.SUNK.style().bold());
            }
            row.write(12, 0, BattleshipText.of(shot, game), TextStyle.PLAIN);
        }
    }
}
