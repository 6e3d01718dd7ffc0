package dev.parlour.games.life;

import dev.parlour.games.life.engine.Edge;

/**
 * A world as everyone sees it. A loaded file may have changed the size, edge and rule from the room's options.
 *
 * @param perSecond 0 unless it is running
 * @param rle the whole world, so that each cell keeps its coordinates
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
        String rle) {}
