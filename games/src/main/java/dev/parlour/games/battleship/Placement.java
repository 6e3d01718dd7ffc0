package dev.parlour.games.battleship;

import java.util.List;
import java.util.stream.IntStream;

/** Where a ship lies: from its bow, either across to the right or down. */
public record Placement(Ship ship, Cell bow, boolean across) {
    /** Gives the cells from bow to stern. */
    public List<Cell> cells() {
        return IntStream.range(0, ship.length()).mapToObj(this::cell).toList();
    }

    Cell stern() {
        return cell(ship.length() - 1);
    }

    boolean covers(Cell cell) {
        int along = across ? cell.column() - bow.column() : cell.row() - bow.row();
        return along >= 0 && along < ship.length() && cell(along).equals(cell);
    }

    boolean overlaps(Placement other) {
        return cells().stream().anyMatch(other::covers);
    }

    Cell cell(int along) {
        return across ? bow.plus(0, along) : bow.plus(along, 0);
    }
}
