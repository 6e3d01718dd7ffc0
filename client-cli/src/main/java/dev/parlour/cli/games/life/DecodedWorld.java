package dev.parlour.cli.games.life;

import dev.parlour.games.life.LifeView;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.PatternFile;
import org.jspecify.annotations.Nullable;

/** One update's world. Its cells are read when first wanted, so an update that is never drawn costs next to nothing. */
final class DecodedWorld {
    private final LifeView view;
    private @Nullable Grid cells;

    DecodedWorld(LifeView view) {
        this.view = view;
    }

    LifeView view() {
        return view;
    }

    Grid cells() {
        if (cells == null) {
            cells = PatternFile.read(view.rle()).cells();
        }
        return cells;
    }
}
