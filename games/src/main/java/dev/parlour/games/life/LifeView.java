package dev.parlour.games.life;

import dev.parlour.games.life.engine.Edge;
import org.jspecify.annotations.Nullable;

/**
 * A world as everyone sees it. Its size, edge and rule may have been changed from the room's options.
 *
 * @param perSecond 0 unless it is running
 * @param rle the whole world, so that each cell keeps its coordinates
 * @param undo what an undo would take back, if anything
 */
public record LifeView(
        long generation,
        int population,
        boolean running,
        int perSecond,
        int width,
        int height,
        Edge edge,
        String rule,
        String rle,
        @Nullable Undo undo) {

    /** A change that can be taken back: who made it, and the kind of their move. */
    public record Undo(int seat, String action) {}

    /** Gives the size, edge and rule as they now are. */
    public Life.Options options() {
        return new Life.Options(width, height, edge, rule);
    }
}
