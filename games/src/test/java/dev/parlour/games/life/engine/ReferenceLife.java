package dev.parlour.games.life.engine;

import java.util.Random;
import java.util.function.BiPredicate;

/** Life as the rules state it, one cell and one neighbour at a time. */
public final class ReferenceLife {
    private ReferenceLife() {}

    static Grid after(BoundedStepper stepper, Grid start, int generations) {
        Rule rule = stepper.rule();
        Grid grid = start;
        for (int i = 0; i < generations; i++) {
            Grid before = grid;
            grid = gridOf(start.width(), start.height(), (x, y) -> {
                int counts = before.isAlive(x, y) ? rule.survival() : rule.birth();
                return ((counts >> neighbours(before, stepper.edge(), x, y)) & 1) != 0;
            });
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
        double density = 0.1 + 0.7 * random.nextDouble();
        return gridOf(width, height, (x, y) -> random.nextDouble() < density);
    }

    public static Grid drawn(String... rows) {
        return gridOf(rows[0].length(), rows.length, (x, y) -> rows[y].charAt(x) == 'O');
    }

    private static Grid gridOf(int width, int height, BiPredicate<Integer, Integer> isAlive) {
        Grid.Editor cells = Grid.empty(width, height).edit();
        for (int i = 0; i < width * height; i++) {
            cells.set(i % width, i / width, isAlive.test(i % width, i / width));
        }
        return cells.done();
    }
}
