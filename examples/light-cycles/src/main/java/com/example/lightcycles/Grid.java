package com.example.lightcycles;

import java.util.List;

/**
 * The state, which is also the view.
 *
 * @param tick the ticks so far
 * @param rows the cells: a dot is free, a plus is a shield, and a digit is that seat's trail
 * @param cycles by seat
 */
public record Grid(int tick, List<String> rows, List<Cycle> cycles) {
    static final char FREE = '.';
    static final char SHIELD = '+';
    static final char WALL = '#';

    public enum Heading {
        UP(0, -1),
        RIGHT(1, 0),
        DOWN(0, 1),
        LEFT(-1, 0);

        final int dx;
        final int dy;

        Heading(int dx, int dy) {
            this.dx = dx;
            this.dy = dy;
        }

        boolean reverses(Heading other) {
            return dx == -other.dx && dy == -other.dy;
        }
    }

    /** A player's cycle, with the count of cells that it has ridden. */
    public record Cycle(int x, int y, Heading heading, int shields, int distance, boolean crashed) {
        Cycle ride(Heading to) {
            return new Cycle(x + to.dx, y + to.dy, to, shields, distance + 1, false);
        }

        Cycle addShields(int more) {
            return new Cycle(x, y, heading, shields + more, distance, crashed);
        }

        Cycle crash() {
            return new Cycle(x, y, heading, shields, distance, true);
        }
    }

    char at(int x, int y) {
        return y < 0 || y >= rows.size() || x < 0 || x >= rows.get(y).length()
                ? WALL
                : rows.get(y).charAt(x);
    }

    boolean isOpen(int x, int y) {
        return at(x, y) == FREE || at(x, y) == SHIELD;
    }
}
