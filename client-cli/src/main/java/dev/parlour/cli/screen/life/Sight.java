package dev.parlour.cli.screen.life;

import dev.parlour.cli.dialogue.Scene;
import dev.parlour.games.life.LifeView;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.Patterns;
import org.jspecify.annotations.Nullable;

/** One update's world. Its cells are read when first wanted, so an update that is never drawn costs next to nothing. */
final class Sight {
    private final LifeView view;
    private @Nullable Grid cells;

    Sight(Scene scene) {
        view = scene.update().view().as(LifeView.class);
    }

    LifeView view() {
        return view;
    }

    Grid cells() {
        if (cells == null) {
            cells = Patterns.read(view.rle()).cells();
        }
        return cells;
    }
}
