package dev.parlour.cli.screen.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Text;
import dev.parlour.games.battleship.Shot;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Each side's latest shot, the older first, so that a quick reply does not wipe out the news of one's own. */
final class Logbook {
    private static final int NAME_COLUMNS = 14;

    private final List<Shot> shots = new ArrayList<>();
    private long seq;

    void hear(Update update) {
        // After a jump, in a replay or over a lost connection, the shots kept are no longer the latest.
        if (update.seq() != seq && update.seq() != seq + 1) {
            shots.clear();
        }
        seq = update.seq();
        for (Payload event : update.events()) {
            Shot shot = event.asOneOf(Shot.class);
            shots.removeIf(older -> older.seat() == shot.seat());
            shots.add(shot);
        }
    }

    Optional<Shot> latest(int seat) {
        return shots.stream().filter(shot -> shot.seat() == seat).findFirst();
    }

    void draw(Canvas canvas, Sea sea) {
        int y = 0;
        for (Shot shot : shots) {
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
