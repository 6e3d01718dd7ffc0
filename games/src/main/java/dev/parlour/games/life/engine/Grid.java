package dev.parlour.games.life.engine;

import java.util.Arrays;

/** An immutable rectangle of cells. Cell x is bit {@code x % 64} of its row's word {@code x / 64}; spare bits are 0. */
public final class Grid {

    private final int width;
    private final int height;
    private final long[] words;

    /** Wraps the array without copying it. */
    Grid(int width, int height, long[] words) {
        this.width = width;
        this.height = height;
        this.words = words;
    }

    /** Makes a grid with no live cell. */
    public static Grid empty(int width, int height) {
        return new Grid(width, height, new long[stride(width) * height]);
    }

    static int stride(int width) {
        return (width + Long.SIZE - 1) / Long.SIZE;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isAlive(int x, int y) {
        return ((words[y * stride(width) + x / Long.SIZE] >>> x) & 1) != 0;
    }

    public int population() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Gives the first column from {@code x} on whose cell is in this state, or the width if there is none. */
    public int next(int x, int y, boolean alive) {
        for (int at = x; at < width; at = (at / Long.SIZE + 1) * Long.SIZE) {
            long word = words[y * stride(width) + at / Long.SIZE];
            long wanted = (alive ? word : ~word) >>> at;
            if (wanted != 0) {
                return Math.min(width, at + Long.numberOfTrailingZeros(wanted));
            }
        }
        return width;
    }

    /** Gives the smallest box around the live cells, which has no size if there are none. */
    public Box liveBox() {
        int left = width;
        int right = 0;
        int top = height;
        int bottom = 0;
        int stride = stride(width);
        for (int i = 0; i < words.length; i++) {
            if (words[i] != 0) {
                int x = i % stride * Long.SIZE;
                left = Math.min(left, x + Long.numberOfTrailingZeros(words[i]));
                right = Math.max(right, x + Long.SIZE - Long.numberOfLeadingZeros(words[i]));
                top = Math.min(top, i / stride);
                bottom = i / stride + 1;
            }
        }
        return right == 0 ? new Box(0, 0, 0, 0) : new Box(left, top, right - left, bottom - top);
    }

    /** Gives a grid of another size with this one's top left corner at (left, top). Cells outside it are dropped. */
    public Grid placedIn(int newWidth, int newHeight, int left, int top) {
        Editor placed = empty(newWidth, newHeight).edit();
        int end = Math.min(width, newWidth - left);
        for (int y = Math.max(0, -top); y < Math.min(height, newHeight - top); y++) {
            for (int x = next(Math.max(0, -left), y, true); x < end; x = next(x + 1, y, true)) {
                placed.set(left + x, top + y, true);
            }
        }
        return placed.done();
    }

    /** Gives a grid of another size around the same middle, moved no further than it takes to keep the live cells. */
    public Grid resized(int newWidth, int newHeight) {
        Box live = liveBox();
        return placedIn(
                newWidth,
                newHeight,
                shift(width, newWidth, live.left(), live.width()),
                shift(height, newHeight, live.top(), live.height()));
    }

    private static int shift(int side, int newSide, int liveStart, int liveLength) {
        int flushWithStart = -liveStart;
        int flushWithEnd = newSide - liveStart - liveLength;
        int least = Math.min(flushWithStart, flushWithEnd);
        int most = Math.max(flushWithStart, flushWithEnd);
        return Math.max(least, Math.min(most, newSide / 2 - side / 2));
    }

    /** Gives an editor for a copy of this grid. */
    public Editor edit() {
        return new Editor(words.clone());
    }

    /** Gives the 64 cells of a row from column x on, of which those beyond the border are dead. */
    long word(int x, int y) {
        int at = y * stride(width) + x / Long.SIZE;
        boolean straddles = x % Long.SIZE != 0 && x / Long.SIZE + 1 < stride(width);
        return (words[at] >>> x) | (straddles ? words[at + 1] << -x : 0);
    }

    /** Gives the words themselves, which must not be changed. */
    long[] words() {
        return words;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Grid grid
                && width == grid.width
                && height == grid.height
                && Arrays.equals(words, grid.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }

    /** Edits a copy of a grid. Every cell that it is given must lie inside the grid. */
    public final class Editor {

        private final long[] edited;

        private Editor(long[] edited) {
            this.edited = edited;
        }

        public Editor set(int x, int y, boolean alive) {
            int at = y * stride(width) + x / Long.SIZE;
            edited[at] = alive ? edited[at] | (1L << x) : edited[at] & ~(1L << x);
            return this;
        }

        /** Gives the grid, after which this editor must not be used. */
        public Grid done() {
            return new Grid(width, height, edited);
        }
    }
}
