package dev.parlour.games.life.engine;

import java.util.Arrays;

/** A bounded world, held as vertical strips 64 cells wide, in two buffers that swap at each generation. */
final class BoundedWorld extends CycleDetectingWorld {

    /** A strip's fixed overhead is about the cost of this many rows, so a shorter strip is charged for this many. */
    private static final int MIN_CHARGED_ROWS = 64;

    private final int width;
    private final int height;
    private final boolean wraps;
    private final StripKernel kernel;
    private final long[] emptyStrip;
    private final long[][] marked;
    private long[][] strips;
    private long[][] spare;

    BoundedWorld(BoundedStepper stepper, Grid grid) {
        width = grid.width();
        height = grid.height();
        wraps = stepper.edge() == Edge.WRAP;
        kernel = new StripKernel(stepper, height);
        emptyStrip = new long[height];
        int count = Grid.stride(width);
        marked = new long[count][];
        strips = new long[count][height];
        spare = new long[count][height];
        long[] words = grid.words();
        for (int i = 0; i < words.length; i++) {
            strips[i % count][i / count] = words[i];
        }
    }

    static long cost(int width, int height) {
        return (long) Grid.stride(width) * Long.SIZE * Math.max(height, MIN_CHARGED_ROWS);
    }

    @Override
    long cost() {
        return cost(width, height);
    }

    @Override
    void step() {
        int last = strips.length - 1;
        int lastBit = (width - 1) % Long.SIZE;
        long[] beforeFirst = wraps ? strips[last] : emptyStrip;
        long[] afterLast = wraps ? strips[0] : emptyStrip;
        for (int i = 0; i <= last; i++) {
            long[] west = i == 0 ? beforeFirst : strips[i - 1];
            long[] east = i == last ? afterLast : strips[i + 1];
            kernel.step(west, i == 0 ? lastBit : 63, strips[i], i == last ? lastBit : 63, east, spare[i]);
        }
        long[][] old = strips;
        strips = spare;
        spare = old;
    }

    @Override
    void mark() {
        for (int i = 0; i < strips.length; i++) {
            marked[i] = strips[i].clone();
        }
    }

    @Override
    boolean matchesMark() {
        return Arrays.deepEquals(strips, marked);
    }

    Grid grid() {
        int count = strips.length;
        long[] words = new long[count * height];
        for (int i = 0; i < words.length; i++) {
            words[i] = strips[i % count][i / count];
        }
        return new Grid(width, height, words);
    }
}
