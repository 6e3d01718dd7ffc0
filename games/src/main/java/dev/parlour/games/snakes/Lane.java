package dev.parlour.games.snakes;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A place where a snake starts. Each has a row of its own, and they lie on the left and the right by turns, so every
 * snake has the same clear run ahead.
 */
record Lane(int head, Direction heading) {
    static final int START_LENGTH = 4;

    private static final int FROM_EDGE = 10;

    /** Gives one of so many lanes, which are evenly spaced and mirrored about the middle of the field. */
    static Lane of(int index, int count) {
        int mirrored = count - 1 - index;
        int inset = (2 * Math.min(index, mirrored) + 1) * Field.HEIGHT / (2 * count);
        int y = index <= mirrored ? inset : Field.HEIGHT - 1 - inset;
        return index % 2 == 0
                ? new Lane(Field.cell(FROM_EDGE, y), Direction.RIGHT)
                : new Lane(Field.cell(Field.WIDTH - 1 - FROM_EDGE, y), Direction.LEFT);
    }

    /** Gives the cells of a new snake, from its head to its tail. */
    List<Integer> body() {
        return IntStream.range(0, START_LENGTH)
                .mapToObj(age -> head - age * heading.dx)
                .toList();
    }

    /** Says whether every snake is far enough away for a new one to appear here. */
    boolean isClear(BitSet occupied) {
        return occupied.stream().allMatch(cell -> Field.distance(cell, head, Field.Edge.WALL) > START_LENGTH + 1);
    }
}
