package dev.parlour.games.life;

import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.Pattern;
import java.util.Optional;

/** Version 1 of the rules, for worlds begun under it. It differs only in where it puts the cells of a bounded file. */
public final class LifeVersion1 extends Life {

    @Override
    public int version() {
        return 1;
    }

    /** Centres the cells, whatever the file says. A load with {@code grow} came later, and behaves as in version 2. */
    @Override
    Optional<Grid> place(LifeMove.Load load, Pattern pattern, int width, int height) {
        boolean fits = pattern.cells().width() <= width && pattern.cells().height() <= height;
        return fits && load.grow() == null
                ? pattern.centredIn(width, height)
                : super.place(load, pattern, width, height);
    }
}
