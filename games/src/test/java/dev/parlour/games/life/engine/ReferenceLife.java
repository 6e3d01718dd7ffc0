package dev.parlour.games.life.engine;

import java.util.Random;

/** Life as the rules state it, one cell and one neighbour at a time. */
public final class ReferenceLife {
    private ReferenceLife() {}

    static Grid after(BoundedStepper stepper, Grid start, int generations) {
        Grid grid = start;
        for (int i = 0; i < generations; i++) {
            Grid.Editor next = grid.edit();
            for (int y = 0; y < grid.height(); y++) {
                for (int x = 0; x < grid.width(); x++) {
                    int counts = grid.isAlive(x, y)
                            ? stepper.rule().survival()
                            : stepper.rule().birth();
                    next.set(x, y, ((counts >> neighbours(grid, stepper.edge(), x, y)) & 1) != 0);
                }
            }
            grid = next.done();
        }
        return grid;
    }

    private static int neighbours(Grid grid, Edge edge, int x, int y) {
        int count = 0;
        for (int row = y - 1; row <= y + 1; row++) {
            for (int column = x - 1; column <= x + 1; column++) {
                int wrappedX = Math.floorMod(column, grid.width());
                int wrappedY = Math.floorMod(row, grid.height());
                boolean exists = edge == Edge.WRAP || (wrappedX == column && wrappedY == row);
                if (exists && (column != x || row != y) && grid.isAlive(wrappedX, wrappedY)) {
                    count++;
                }
            }
        }
        return count;
    }

    static Grid soup(Random random, int width, int height) {
        Grid.Editor cells = Grid.empty(width, height).edit();
        double density = 0.1 + 0.7 * random.nextDouble();
        for (int i = 0; i < width * height; i++) {
            cells.set(i % width, i / width, random.nextDouble() < density);
        }
        return cells.done();
    }

    public static Grid drawn(String... rows) {
        Grid.Editor cells = Grid.empty(rows[0].length(), rows.length).edit();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                cells.set(x, y, rows[y].charAt(x) == 'O');
            }
        }
        return cells.done();
    }
}
