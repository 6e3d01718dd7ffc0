package dev.parlour.games.snakes;

/** The geometry of the field. A cell is the number {@code y * WIDTH + x}. */
public final class Field {
    public static final int WIDTH = 64;
    public static final int HEIGHT = 40;
    public static final int CELLS = WIDTH * HEIGHT;

    /** Stands for no cell: beyond a wall, or the head of a snake that is off the field. */
    public static final int NONE = -1;

    /** What a snake meets at the edge of the field. */
    public enum Edge {
        WALL,
        WRAP
    }

    private Field() {}

    /** Gives the cell in a column and a row. */
    public static int cell(int x, int y) {
        return y * WIDTH + x;
    }

    /** Gives a cell's column, from the left. */
    public static int column(int cell) {
        return cell % WIDTH;
    }

    /** Gives a cell's row, from the top. */
    public static int row(int cell) {
        return cell / WIDTH;
    }

    /** Gives a cell's neighbour, or {@link #NONE} if a wall is in the way. */
    public static int next(int cell, Direction to, Edge edge) {
        int x = column(cell) + to.dx;
        int y = row(cell) + to.dy;
        if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) {
            return cell(x, y);
        }
        return edge == Edge.WRAP ? cell(Math.floorMod(x, WIDTH), Math.floorMod(y, HEIGHT)) : NONE;
    }

    /** Gives the way from a cell to its neighbour, which may lie across an edge. */
    public static Direction direction(int from, int to) {
        for (Direction direction : Direction.values()) {
            if (next(from, direction, Edge.WRAP) == to) {
                return direction;
            }
        }
        throw new IllegalArgumentException("The cells " + from + " and " + to + " are not neighbours.");
    }

    /** Counts the steps between two cells of an empty field. */
    static int distance(int from, int to, Edge edge) {
        int across = Math.abs(column(from) - column(to));
        int down = Math.abs(row(from) - row(to));
        return edge == Edge.WRAP ? Math.min(across, WIDTH - across) + Math.min(down, HEIGHT - down) : across + down;
    }
}
