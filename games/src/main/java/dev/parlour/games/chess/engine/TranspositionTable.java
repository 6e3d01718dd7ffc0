package dev.parlour.games.chess.engine;

import java.util.Arrays;

/**
 * What the search has learned of positions, one long to each: 24 bits of key, then move, score, depth and bound. It
 * starts small and grows with the search, so that a brief thought takes little memory and none takes more than 2 MiB.
 */
final class TranspositionTable {
    static final int LOWER_BOUND = 1;
    static final int UPPER_BOUND = 2;
    private static final int EXACT = LOWER_BOUND | UPPER_BOUND;

    private static final int MAX_ENTRIES = 1 << 18;
    private static final long KEY_BITS = -1L << 40;

    private long[] entries = new long[1 << 12];

    /** Gives what is known of a position, or 0. */
    long find(long key) {
        long entry = entries[(int) key & entries.length - 1];
        return ((entry ^ key) & KEY_BITS) == 0 ? entry : 0;
    }

    /** A far deeper entry is kept, unless this one is exact or of another position; the leaves displace nothing deep. */
    void store(long key, int move, int score, int depth, int bound) {
        int at = (int) key & (entries.length - 1);
        boolean same = ((entries[at] ^ key) & KEY_BITS) == 0;
        boolean outranked = depth(entries[at]) > depth + 3 && bound != EXACT && (same || depth == 0);
        if (!outranked) {
            entries[at] =
                    (key & KEY_BITS) | ((long) move << 24) | ((score & 0xFFFFL) << 8) | ((long) depth << 2) | bound;
        }
    }

    /** An entry's index gains a bit that it does not know, so it is copied to both places that it might now have. */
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

    /** Says whether an entry with this score proves on which side of a threshold the position lies. */
    static boolean givesCutoff(long entry, int score, int threshold) {
        return (entry & (score >= threshold ? LOWER_BOUND : UPPER_BOUND)) != 0;
    }
}
