package dev.parlour.cli.games.life;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.games.life.engine.BoundedStepper;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import java.util.List;
import java.util.stream.Stream;

/** The title, over a glider gun that fires for ever. */
final class LifeCover {
    private static final int PERIOD = 30;
    private static final int WARM_UP = 3 * PERIOD;
    private static final long GENERATION_MILLIS = 100;

    /** Large enough that no glider has met the border by the last frame. */
    private static final int SIDE = 64;

    private static final List<String> TITLE = """
            ██      ██  ██████  ██████
            ██      ██  ██▄▄    ██▄▄
            ██      ██  ██▀▀    ██▀▀
            ██████  ██  ██      ██████
            """.lines().toList();

    private final List<Grid> frames;

    LifeCover() {
        Grid gun = Grid.empty(SIDE, SIDE)
                .edit()
                .paste(LifeText.TEXT.classic("Glider gun").cells(), 2, 2)
                .done();
        frames = Stream.iterate(gun, new BoundedStepper(Rule.CONWAY, Edge.DEAD)::next)
                .skip(WARM_UP)
                .limit(PERIOD)
                .toList();
    }

    void draw(Canvas canvas, long now) {
        Canvas cover = canvas.middle(40, 19);
        int y = cover.centre(0, TITLE, TextStyle.ACCENT);
        cover.centre(y + 1, "Born with three, alive with two or three", TextStyle.FAINT);
        Grid cells = frames.get(Math.floorMod(now / GENERATION_MILLIS, PERIOD));
        new WorldPicture(cells, 0, 0, WorldPicture.HALF_BLOCKS)
                .draw(cover.region(0, y + 2, cover.width(), cover.height()));
    }
}
