package dev.parlour.games.life;

import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Physics;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.Patterns;
import dev.parlour.games.life.pattern.Rle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cells and the laws that they live under. Its RLE is written once, however many look at it. */
final class Scene {

    private final Grid cells;
    private final Physics physics;
    private @Nullable String rle;

    Scene(Grid cells, Physics physics) {
        this.cells = cells;
        this.physics = physics;
    }

    /** Reads what {@link #rle} wrote. */
    static Scene read(String rle) {
        Pattern pattern = Patterns.read(rle);
        Edge edge = pattern.bounds() == null ? Edge.DEAD : pattern.bounds().edge();
        return new Scene(pattern.cells(), new Physics(Objects.requireNonNull(pattern.rule()), edge));
    }

    Grid cells() {
        return cells;
    }

    Physics physics() {
        return physics;
    }

    Scene with(Grid other) {
        return new Scene(other, physics);
    }

    Grid blank() {
        return Grid.empty(cells.width(), cells.height());
    }

    long area() {
        return (long) cells.width() * cells.height();
    }

    String rle() {
        if (rle == null) {
            rle = Rle.write(cells, physics.rule(), physics.edge());
        }
        return rle;
    }
}
