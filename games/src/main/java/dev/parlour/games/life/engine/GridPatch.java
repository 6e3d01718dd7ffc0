package dev.parlour.games.life.engine;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;

/**
 * A grid, stored as its difference from a base: another grid, or an empty one. The bytes are the width, the height and
 * whether the base is empty, and then runs of words to be XORed with the base, each with its start and its length.
 */
public final class GridPatch {

    private static final int HEADER_BYTES = 2 * Integer.BYTES + 1;
    private static final int RUN_BYTES = 2 * Integer.BYTES;

    private final byte[] bytes;

    private GridPatch(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Encodes a grid so that it can be restored without a base. */
    public static GridPatch standalone(Grid grid) {
        return encode(grid, grid.words(), true);
    }

    /** Stores a grid as its difference from the base, unless it takes less room by itself. */
    public static GridPatch of(Grid grid, Grid base) {
        if (grid.width() != base.width() || grid.height() != base.height()) {
            return standalone(grid);
        }
        long[] difference = grid.words().clone();
        long[] baseWords = base.words();
        for (int i = 0; i < difference.length; i++) {
            difference[i] ^= baseWords[i];
        }
        return encodedSize(difference) < encodedSize(grid.words()) ? encode(grid, difference, false) : standalone(grid);
    }

    /** Reads what {@link #text} wrote. */
    public static GridPatch parse(String text) {
        return new GridPatch(Base64.getDecoder().decode(text));
    }

    /** Gives the most bytes that a patch for a grid of this size can take. */
    public static int maxBytes(int width, int height) {
        return HEADER_BYTES + RUN_BYTES + Grid.stride(width) * height * Long.BYTES;
    }

    private static int encodedSize(long[] words) {
        int size = HEADER_BYTES;
        for (int i = 0; i < words.length; i++) {
            if (words[i] != 0) {
                size += i > 0 && words[i - 1] != 0 ? Long.BYTES : RUN_BYTES + Long.BYTES;
            }
        }
        return size;
    }

    private static GridPatch encode(Grid grid, long[] words, boolean standalone) {
        ByteBuffer out = ByteBuffer.allocate(encodedSize(words));
        out.putInt(grid.width()).putInt(grid.height()).put((byte) (standalone ? 1 : 0));
        int start = 0;
        for (int end = 0; end <= words.length; end++) {
            if (end == words.length || words[end] == 0) {
                if (end > start) {
                    out.putInt(start).putInt(end - start);
                    Arrays.stream(words, start, end).forEach(out::putLong);
                }
                start = end + 1;
            }
        }
        return new GridPatch(out.array());
    }

    /** Gives the grid back, from the base that the patch was made with. A standalone patch ignores the base. */
    public Grid applyTo(Grid base) {
        long[] words = isStandalone()
                ? new long[Grid.stride(width()) * height()]
                : base.words().clone();
        ByteBuffer in = ByteBuffer.wrap(bytes).position(HEADER_BYTES);
        while (in.hasRemaining()) {
            int start = in.getInt();
            int end = start + in.getInt();
            for (int i = start; i < end; i++) {
                words[i] ^= in.getLong();
            }
        }
        return new Grid(width(), height(), words);
    }

    public int width() {
        return ByteBuffer.wrap(bytes).getInt(0);
    }

    public int height() {
        return ByteBuffer.wrap(bytes).getInt(Integer.BYTES);
    }

    public boolean isStandalone() {
        return bytes[HEADER_BYTES - 1] != 0;
    }

    public int sizeInBytes() {
        return bytes.length;
    }

    /** Writes the patch in Base64. */
    public String text() {
        return Base64.getEncoder().encodeToString(bytes);
    }
}
