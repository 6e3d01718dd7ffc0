package dev.parlour.cli.games.life;

import dev.parlour.games.life.LifeMove;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The cells that the mouse has passed with its button held. They are sent as one move, which one undo takes back. */
final class Stroke {
    private final Set<List<Integer>> cells = new LinkedHashSet<>();
    private List<Integer> end = List.of();
    private boolean alive;

    void begin(List<Integer> cell, boolean bringsToLife) {
        cells.clear();
        cells.add(cell);
        end = cell;
        alive = bringsToLife;
    }

    /** Goes on in a straight line, since a quick hand skips cells. */
    void extend(List<Integer> cell) {
        if (cells.isEmpty()) {
            return;
        }
        int dx = cell.get(0) - end.get(0);
        int dy = cell.get(1) - end.get(1);
        int steps = Math.max(Math.abs(dx), Math.abs(dy));
        for (int step = 1; step <= steps; step++) {
            float part = (float) step / steps;
            cells.add(List.of(end.get(0) + Math.round(dx * part), end.get(1) + Math.round(dy * part)));
        }
        end = cell;
    }

    /** Ends the stroke, and gives its move if it had begun. */
    Optional<LifeMove.Set> finish() {
        List<List<Integer>> passed = cells();
        cells.clear();
        return passed.isEmpty() ? Optional.empty() : Optional.of(new LifeMove.Set(passed, alive));
    }

    List<List<Integer>> cells() {
        return List.copyOf(cells);
    }

    boolean isAlive() {
        return alive;
    }
}
