package dev.parlour.games.life.pattern;

import dev.parlour.games.life.engine.Grid;
import java.util.BitSet;

/**
 * Collects cells before their box is known. Coordinates are stored modulo the limit, which loses nothing because the
 * box may never exceed it, so a pattern can lie anywhere on the plane and grow in any direction.
 */
final class CellCollector {

    static final int LIMIT = 8192;

    private final BitSet[] rows = new BitSet[LIMIT];
    private long left = Long.MAX_VALUE;
    private long top = Long.MAX_VALUE;
    private long right = Long.MIN_VALUE;
    private long bottom = Long.MIN_VALUE;

    /** Reads a count or a coordinate, small enough that sums of them cannot overflow. */
    static long number(String digits) {
        if (digits.length() > 18) {
            throw new BadPatternException("The number " + BadPatternException.quote(digits) + " is far too large.");
        }
        return Long.parseLong(digits);
    }

    static void requireFits(long width, long height) {
        if (width > LIMIT || height > LIMIT) {
            throw new BadPatternException("The pattern needs at least " + width + "x" + height
                    + " cells, and the limit is " + LIMIT + "x" + LIMIT + ".");
        }
    }

    /** Grows the box to hold a rectangle. */
    void cover(long x, long y, long width, long height) {
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x + width);
        bottom = Math.max(bottom, y + height);
        requireFits(right - left, bottom - top);
    }

    /** Brings a run of cells to life, from (x, y) to the right. */
    void live(long x, long y, int length) {
        cover(x, y, length, 1);
        if (rows[wrap(y)] == null) {
            rows[wrap(y)] = new BitSet();
        }
        BitSet row = rows[wrap(y)];
        for (int i = 0; i < length; i++) {
            row.set(wrap(x + i));
        }
    }

    /** Gives the top left of the box. */
    GollyPosition corner() {
        return right < left ? new GollyPosition(0, 0) : new GollyPosition(left, top);
    }

    Grid grid() {
        if (right < left) {
            return Grid.empty(1, 1);
        }
        int height = (int) (bottom - top);
        Grid.Editor grid = Grid.empty((int) (right - left), height).edit();
        for (int y = 0; y < height; y++) {
            BitSet row = rows[wrap(top + y)];
            if (row != null) {
                for (int x = row.nextSetBit(0); x >= 0; x = row.nextSetBit(x + 1)) {
                    grid.set(wrap(x - left), y, true);
                }
            }
        }
        return grid.done();
    }

    private static int wrap(long coordinate) {
        return Math.floorMod(coordinate, LIMIT);
    }
}
