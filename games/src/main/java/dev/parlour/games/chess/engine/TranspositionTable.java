package dev.parlour.games.chess.engine;

import java.util.Arrays;

/**
 * Caches search results, one long to a position: 24 bits of key, then move, score, depth and bound. It starts small and
 * grows with the search, so that a short search takes little memory and none takes more than 2 MiB.
 */
final class TranspositionTable {
    static final int LOWER_BOUND = 1;
    static final int UPPER_BOUND = 2;
    private static final int EXACT = LOWER_BOUND | UPPER_BOUND;

    private static final int MAX_ENTRIES = 1 << 18;
    private static final long KEY_BITS = -1L << 40;

    private long[] entries = new long[1 << 12];

    /** Gives a position's entry, or 0 if there is none. */
    long find(long key) {
        long entry = entries[(int) key & entries.length - 1];
        return ((entry ^ key) & KEY_BITS) == 0 ? entry : 0;
    }

    /**
     * Stores a result. An inexact one never replaces a far deeper entry of the same position, or from a leaf of any.
     */
    void store(long key, int move, int score, int depth, int bound) {
        int at = (int) key & (entries.length - 1);
        boolean same = ((entries[at] ^ key) & KEY_BITS) == 0;
        boolean outranked = depth(entries[at]) > depth + 3 && bound != EXACT && (same || depth == 0);
        if (!outranked) {
            entries[at] =
                    (key & KEY_BITS) | ((long) move << 24) | ((score & 0xFFFFL) << 8) | ((long) depth << 2) | bound;
        }
    }

    /**
     * Doubles the table as needed. An entry does not store the new bit of its index, so it is copied to both halves.
     */
    void growFor(long nodes) {
        while (entries.length < Math.min(MAX_ENTRIES, nodes)) {
            int size = entries.length;
            entries = Arrays.copyOf(entries, 2 * size);
            System.arraycopy(entries, 0, entries, size, size);
        }
    }

    static int move(long entry) {
        return (int) (entry >> 24) & 0xFFFF;
    }

    static int score(long entry) {
        return (short) (entry >> 8);
    }

    static int depth(long entry) {
        return (int) entry >> 2 & 63;
    }

    /** Says whether an entry's bound proves that the true score is on the same side of the threshold as this one. */
    static boolean givesCutoff(long entry, int score, int threshold) {
        return (entry & (score >= threshold ? LOWER_BOUND : UPPER_BOUND)) != 0;
    }
}
