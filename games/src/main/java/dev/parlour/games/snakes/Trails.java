package dev.parlour.games.snakes;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Where the heads have been. A snake's body is the last {@code length} cells of its head, so a step adds one row and
 * shares all the others with the state before, however long the snakes are.
 *
 * @param rows the latest step first; each has, by seat, the cell that the head entered, or {@link Field#NONE}
 */
record Trails(List<List<Integer>> rows) {
    int head(int seat) {
        return rows.get(0).get(seat);
    }

    Trails after(List<Integer> heads) {
        List<List<Integer>> next = new ArrayList<>(rows.size() + 1);
        next.add(List.copyOf(heads));
        next.addAll(rows);
        return new Trails(next);
    }

    /** Drops the rows that none of these snakes reaches back to. */
    Trails trimmedTo(List<Snake> snakes) {
        int longest = 0;
        for (Snake snake : snakes) {
            longest = Math.max(longest, snake.length());
        }
        return new Trails(new ArrayList<>(rows.subList(0, longest)));
    }

    /** Puts a whole snake on the field, given from its head to its tail, as if it had crawled there. */
    Trails withBody(int seat, int seats, List<Integer> body) {
        List<List<Integer>> next = new ArrayList<>(rows);
        for (int age = 0; age < body.size(); age++) {
            if (age == next.size()) {
                next.add(Collections.nCopies(seats, Field.NONE));
            }
            List<Integer> row = new ArrayList<>(next.get(age));
            row.set(seat, body.get(age));
            next.set(age, List.copyOf(row));
        }
        return new Trails(next);
    }

    /** Gives the cells of these snakes, leaving out so many at the front of each. */
    BitSet occupied(List<Snake> snakes, int skipped) {
        BitSet cells = new BitSet(Field.CELLS);
        for (int seat = 0; seat < snakes.size(); seat++) {
            for (int age = snakes.get(seat).length() - 1; age >= skipped; age--) {
                cells.set(rows.get(age).get(seat));
            }
        }
        return cells;
    }

    /** Gives the rows by the numbers of their steps, the oldest first. */
    Map<Integer, List<Integer>> byStep(int latest) {
        Map<Integer, List<Integer>> numbered = new LinkedHashMap<>(2 * rows.size());
        for (int age = rows.size() - 1; age >= 0; age--) {
            numbered.put(latest - age, rows.get(age));
        }
        return Collections.unmodifiableMap(numbered);
    }
}
