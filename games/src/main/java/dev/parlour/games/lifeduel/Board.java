package dev.parlour.games.lifeduel;

import dev.parlour.game.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An immutable board of two colours. A row is one long: its low half marks the live cells, and its high half those of
 * them that are seat 1's, so one pass of the adders counts both a cell's neighbours and their colours.
 */
final class Board {
    static final int WIDTH = 18;
    static final int HEIGHT = 16;
    static final int NOBODY = -1;

    private static final int STARTING_CELLS = 40;
    private static final int HALF = Integer.SIZE;
    private static final long COLUMNS = (1L << WIDTH) - 1;
    private static final char EMPTY = '.';

    /** Row y is at y + 1, between two that stay empty. */
    private final long[] rows;

    private Board(long[] rows) {
        this.rows = rows;
    }

    private static Board empty() {
        return new Board(new long[HEIGHT + 2]);
    }

    /** Scatters seat 0's cells over the left half, and gives seat 1 the same after a half turn. */
    static Board drawn(Dice dice) {
        List<Cell> free = new ArrayList<>(IntStream.range(0, WIDTH / 2 * HEIGHT)
                .mapToObj(index -> new Cell(index / HEIGHT, index % HEIGHT))
                .toList());
        Board board = empty();
        for (int count = 0; count < STARTING_CELLS; count++) {
            Cell cell = free.remove(dice.roll(free.size()));
            board = board.with(cell, 0).with(new Cell(WIDTH - 1 - cell.x(), HEIGHT - 1 - cell.y()), 1);
        }
        return board;
    }

    /** Reads what {@link #rows} writes. */
    static Board of(List<String> rows) {
        Board board = empty();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                char mark = rows.get(y).charAt(x);
                board.rows[y + 1] |= bits(mark == EMPTY ? NOBODY : mark - '0') << x;
            }
        }
        return board;
    }

    static boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.x() < WIDTH && cell.y() >= 0 && cell.y() < HEIGHT;
    }

    /** Gives a seat, or {@link #NOBODY}. */
    int owner(Cell cell) {
        return Long.bitCount(rows[cell.y() + 1] & (bits(1) << cell.x())) - 1;
    }

    int population(int seat) {
        int count = 0;
        for (long row : rows) {
            count += Long.bitCount(owned(row, seat));
        }
        return count;
    }

    List<Cell> cellsOf(int seat) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < HEIGHT; y++) {
            collect(owned(rows[y + 1], seat), y, cells);
        }
        return cells;
    }

    /** Gives the empty cells that touch a live one. */
    List<Cell> emptyNeighbours() {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < HEIGHT; y++) {
            long near = rows[y] | rows[y + 1] | rows[y + 2];
            collect((near | (near << 1) | (near >>> 1)) & ~rows[y + 1] & COLUMNS, y, cells);
        }
        return cells;
    }

    Board with(Cell cell, int owner) {
        long[] changed = rows.clone();
        changed[cell.y() + 1] &= ~(bits(1) << cell.x());
        changed[cell.y() + 1] |= bits(owner) << cell.x();
        return new Board(changed);
    }

    /** Makes a legal move, and runs the generation that follows it. */
    Board after(int seat, LifeDuelMove move) {
        Board board = this;
        if (move instanceof LifeDuelMove.Kill kill) {
            board = with(kill.at(), NOBODY);
        } else if (move instanceof LifeDuelMove.Birth birth) {
            board = with(birth.at(), seat);
            for (Cell sacrificed : birth.sacrifice()) {
                board = board.with(sacrificed, NOBODY);
            }
        }
        return board.next();
    }

    Board next() {
        long[] next = new long[HEIGHT + 2];
        for (int row = 1; row <= HEIGHT; row++) {
            next[row] = nextRow(rows[row - 1], rows[row], rows[row + 1]);
        }
        return new Board(next);
    }

    List<String> rows() {
        List<String> lines = new ArrayList<>();
        for (int y = 0; y < HEIGHT; y++) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < WIDTH; x++) {
                int owner = owner(new Cell(x, y));
                line.append(owner == NOBODY ? EMPTY : (char) ('0' + owner));
            }
            lines.add(line.toString());
        }
        return List.copyOf(lines);
    }

    private static long nextRow(long above, long row, long below) {
        long onesAbove = (above << 1) ^ above ^ (above >>> 1);
        long onesBeside = (row << 1) ^ (row >>> 1);
        long onesBelow = (below << 1) ^ below ^ (below >>> 1);
        long twosAbove = majority(above << 1, above, above >>> 1);
        long twosBeside = (row << 1) & (row >>> 1);
        long twosBelow = majority(below << 1, below, below >>> 1);
        long twoOrThree = (twosAbove ^ twosBeside ^ twosBelow ^ majority(onesAbove, onesBeside, onesBelow))
                & ~majority(twosAbove, twosBeside, twosBelow);
        long survivors = row & twoOrThree & COLUMNS;
        long born = ~row & twoOrThree & (onesAbove ^ onesBeside ^ onesBelow) & COLUMNS;
        // In the high half, two or three is a majority of three parents.
        return survivors | born | (row & (survivors << HALF)) | (twoOrThree & (born << HALF));
    }

    private static long majority(long a, long b, long c) {
        return (a & b) | (c & (a ^ b));
    }

    /** Gives a row whose first cell has this owner. */
    private static long bits(int owner) {
        return owner == NOBODY ? 0 : 1 | ((long) owner << HALF);
    }

    private static long owned(long row, int owner) {
        return switch (owner) {
            case 0 -> row & ~(row >>> HALF) & COLUMNS;
            case 1 -> row >>> HALF;
            default -> ~row & COLUMNS;
        };
    }

    private static void collect(long columns, int y, List<Cell> cells) {
        for (long left = columns; left != 0; left &= left - 1) {
            cells.add(new Cell(Long.numberOfTrailingZeros(left), y));
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board && Arrays.equals(rows, board.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rows);
    }
}
