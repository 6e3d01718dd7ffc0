package dev.parlour.games.chess.board;

/**
 * Computes the attacks of sliding pieces by "hyperbola quintessence", a subtraction on a masked line. It needs no large
 * tables, and so costs nothing at start-up.
 */
final class SlidingAttacks {
    private static final long[] FILES = lines(0, 1);
    private static final long[] DIAGONALS = lines(1, 1);
    private static final long[] ANTIDIAGONALS = lines(1, -1);

    /** Reversing bytes does not mirror a rank, so ranks are looked up: by the six inner squares, then the file. */
    private static final byte[] RANKS = new byte[64 * 8];

    static {
        for (int i = 0; i < RANKS.length; i++) {
            for (int to = 0; to < 8; to++) {
                if (to != (i & 7) && (Squares.between(i & 7, to) & (i >> 3 << 1)) == 0) {
                    RANKS[i] = (byte) (RANKS[i] | 1 << to);
                }
            }
        }
    }

    private SlidingAttacks() {}

    static long straight(int square, long occupied) {
        int shift = square & 56;
        int inner = (int) (occupied >>> (shift + 1)) & 63;
        return along(FILES[square], square, occupied) | (RANKS[inner * 8 + (square & 7)] & 0xFFL) << shift;
    }

    static long diagonal(int square, long occupied) {
        return along(DIAGONALS[square], square, occupied) | along(ANTIDIAGONALS[square], square, occupied);
    }

    private static long along(long line, int square, long occupied) {
        long blockers = occupied & line;
        long up = blockers - (1L << square);
        long down = Long.reverseBytes(Long.reverseBytes(blockers) - (1L << (square ^ 56)));
        return (up ^ down) & line;
    }

    private static long[] lines(int files, int ranks) {
        long[] lines = new long[64];
        for (int square = 0; square < 64; square++) {
            lines[square] = Squares.ray(square, files, ranks) | Squares.ray(square, -files, -ranks);
        }
        return lines;
    }
}
