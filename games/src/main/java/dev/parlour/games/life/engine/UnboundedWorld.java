package dev.parlour.games.life.engine;

import dev.parlour.games.life.engine.Tiles.Place;
import java.util.List;

/**
 * A pattern on the plane. Each tile gets a margin from its neighbours that makes it 64 cells square, and can then run
 * alone for as many generations as the margin is wide. Several such squares are stacked and run as one strip.
 */
final class UnboundedWorld extends CycleDetectingWorld {

    /** The width of the margin, and so the generations in one step. */
    static final int MARGIN = (Long.SIZE - Tiles.SIDE) / 2;

    private static final int STACK = 8;
    private static final int ROWS = STACK * Long.SIZE;

    private final StripKernel kernel;
    private final long[] emptyStrip = new long[ROWS];
    private long[] strip = new long[ROWS];
    private long[] spare = new long[ROWS];
    private Tiles tiles;
    private Tiles marked;

    UnboundedWorld(Rule rule, Grid grid) {
        kernel = new StripKernel(new BoundedStepper(rule, Edge.DEAD), ROWS);
        tiles = withinLimit(Tiles.of(grid));
        marked = tiles;
    }

    @Override
    long cost() {
        return (long) Math.max(tiles.count(), STACK) * Long.SIZE * Long.SIZE * MARGIN;
    }

    @Override
    void step() {
        runGenerations(MARGIN);
    }

    /** Runs at most {@link #MARGIN} generations. */
    void runGenerations(int generations) {
        var next = new Tiles();
        List<Place> places = List.copyOf(tiles.within(generations));
        for (int from = 0; from < places.size(); from += STACK) {
            int count = Math.min(STACK, places.size() - from);
            for (int i = 0; i < count; i++) {
                gather(places.get(from + i), i * Long.SIZE);
            }
            run(generations);
            for (int i = 0; i < count; i++) {
                next.add(places.get(from + i), withoutMargin(i * Long.SIZE));
            }
        }
        tiles = withinLimit(next);
    }

    private void gather(Place place, int start) {
        gatherRows(place.x(), place.y() - 1, Tiles.SIDE - MARGIN, MARGIN, start);
        gatherRows(place.x(), place.y(), 0, Tiles.SIDE, start + MARGIN);
        gatherRows(place.x(), place.y() + 1, 0, MARGIN, start + MARGIN + Tiles.SIDE);
    }

    private void gatherRows(int x, int y, int firstRow, int count, int start) {
        long[] west = tiles.rows(x - 1, y);
        long[] middle = tiles.rows(x, y);
        long[] east = tiles.rows(x + 1, y);
        for (int i = 0; i < count; i++) {
            int row = firstRow + i;
            strip[start + i] = (west[row] >>> (Tiles.SIDE - MARGIN))
                    | (middle[row] << MARGIN)
                    | (east[row] << (Tiles.SIDE + MARGIN));
        }
    }

    private void run(int generations) {
        for (int i = 0; i < generations; i++) {
            kernel.step(emptyStrip, 63, strip, 63, emptyStrip, spare);
            long[] old = strip;
            strip = spare;
            spare = old;
        }
    }

    private long[] withoutMargin(int start) {
        long[] rows = new long[Tiles.SIDE];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = (strip[start + MARGIN + y] >>> MARGIN) & Tiles.ROW;
        }
        return rows;
    }

    private static Tiles withinLimit(Tiles tiles) {
        if (Math.max(tiles.width(), tiles.height()) > UnboundedStepper.MAX_SIDE) {
            throw new UnboundedStepper.NoRoomException(
                    "The pattern spreads beyond %dx%d cells, which is the plane's limit."
                            .formatted(UnboundedStepper.MAX_SIDE, UnboundedStepper.MAX_SIDE));
        }
        return tiles;
    }

    @Override
    void mark() {
        marked = tiles;
    }

    @Override
    boolean matchesMark() {
        return tiles.hasShapeOf(marked);
    }

    Grid grid() {
        return tiles.grid();
    }
}
