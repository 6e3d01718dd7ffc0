package dev.parlour.games.chess.board;

/** Squares as numbers from 0 (a1) to 63 (h8), and the lines between them. */
public final class Squares {
    public static final int NONE = -1;
    public static final long FILE_A = 0x0101010101010101L;
    public static final long FILE_H = FILE_A << 7;
    public static final long BACK_RANKS = 0xFF000000000000FFL;
    public static final long DARK = 0xAA55AA55AA55AA55L;

    private static final long[] BETWEEN = new long[64 * 64];
    private static final long[] LINE = new long[64 * 64];

    static {
        for (int from = 0; from < 64; from++) {
            for (int direction = 0; direction < 9; direction++) {
                if (direction != 4) {
                    trace(from, direction % 3 - 1, direction / 3 - 1);
                }
            }
        }
    }

    private Squares() {}

    private static void trace(int from, int files, int ranks) {
        long line = ray(from, files, ranks) | ray(from, -files, -ranks) | bit(from);
        long passed = 0;
        for (int to = step(from, files, ranks); to != NONE; to = step(to, files, ranks)) {
            BETWEEN[from * 64 + to] = passed;
            LINE[from * 64 + to] = line;
            passed |= bit(to);
        }
    }

    public static int at(int file, int rank) {
        return rank * 8 + file;
    }

    public static int file(int square) {
        return square & 7;
    }

    public static int rank(int square) {
        return square >> 3;
    }

    public static long bit(int square) {
        return 1L << square;
    }

    /** Gives the lowest square of a set. */
    public static int first(long squares) {
        return Long.numberOfTrailingZeros(squares);
    }

    public static String name(int square) {
        return "" + (char) ('a' + file(square)) + (char) ('1' + rank(square));
    }

    /** Reads a name such as {@code e4}, or gives {@link #NONE}. */
    public static int parse(String name) {
        return name.matches("[a-h][1-8]") ? at(name.charAt(0) - 'a', name.charAt(1) - '1') : NONE;
    }

    /** Gives the squares strictly between two on one line, and none if they share no line. */
    public static long between(int from, int to) {
        return BETWEEN[from * 64 + to];
    }

    /** Gives the whole line through two squares, and none if they share no line. */
    static long line(int from, int to) {
        return LINE[from * 64 + to];
    }

    static int step(int square, int files, int ranks) {
        int file = file(square) + files;
        int rank = rank(square) + ranks;
        return file < 0 || file > 7 || rank < 0 || rank > 7 ? NONE : at(file, rank);
    }

    static long ray(int from, int files, int ranks) {
        long ray = 0;
        for (int to = step(from, files, ranks); to != NONE; to = step(to, files, ranks)) {
            ray |= bit(to);
        }
        return ray;
    }

    /** Gives, for each square, the squares that are {@code near} away on one axis and {@code far} on the other. */
    static long[] leaps(int near, int far) {
        long[] table = new long[64];
        for (int from = 0; from < 64; from++) {
            for (int to = 0; to < 64; to++) {
                int files = Math.abs(file(from) - file(to));
                int ranks = Math.abs(rank(from) - rank(to));
                if (Math.min(files, ranks) == near && Math.max(files, ranks) == far) {
                    table[from] |= bit(to);
                }
            }
        }
        return table;
    }
}
