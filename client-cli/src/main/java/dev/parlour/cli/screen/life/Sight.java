package dev.parlour.cli.screen.life;

import dev.parlour.games.life.LifeView;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Physics;
import dev.parlour.games.life.pattern.Patterns;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One update's world. Its cells are read when first wanted, so an update that is never drawn costs next to nothing. The
 * server leaves out generations of a large running world, and those are computed here so that it does not jerk.
 */
final class Sight {
    private final LifeView view;
    private final long heardAt;
    private final long missing;
    private long ahead;
    private @Nullable Grid cells;

    /** As many generations are filled in as were left out before this one, up to a second's worth. */
    Sight(LifeView view, long leftOut, long heardAt) {
        this.view = view;
        this.heardAt = heardAt;
        missing = Math.min(leftOut, view.perSecond());
    }

    LifeView view() {
        return view;
    }

    long generation() {
        return view.generation() + ahead;
    }

    Grid cells() {
        if (cells == null) {
            cells = Patterns.read(view.rle()).cells();
        }
        return cells;
    }

    void catchUp(long now) {
        long due = Math.min(missing, TimeUnit.MILLISECONDS.toSeconds((now - heardAt) * view.perSecond()));
        for (; ahead < due; ahead++) {
            cells = new Physics(Patterns.rule(view.rule()), view.edge()).next(cells());
        }
    }
}
