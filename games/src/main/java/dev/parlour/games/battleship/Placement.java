package dev.parlour.games.battleship;

import java.util.List;
import java.util.stream.IntStream;

/** The position of a ship: its first cell, and whether it runs from there to the right or down. */
public record Placement(Ship ship, Cell start, boolean across) {
    /** Gives the ship's cells, from left to right or from top to bottom. */
    public List<Cell> cells() {
        return IntStream.range(0, ship.length()).mapToObj(this::cell).toList();
    }

    Cell end() {
        return cell(ship.length() - 1);
    }

    boolean covers(Cell cell) {
        int along = across ? cell.column() - start.column() : cell.row() - start.row();
        return along >= 0 && along < ship.length() && cell(along).equals(cell);
    }

    boolean overlaps(Placement other) {
        return cells().stream().anyMatch(other::covers);
    }

    Cell cell(int along) {
        return across ? start.plus(0, along) : start.plus(along, 0);
    }
}
