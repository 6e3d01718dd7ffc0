package dev.parlour.games.battleship;

import java.util.List;
import java.util.Map;

/**
 * One seat's board as a view shows it, with its ships or without them. Most shots change one row and share all the rest
 * with the board before, which makes a view and its patch cheap.
 *
 * @param ships the two ends of each ship that is shown, by its name
 * @param afloat the names of the ships that have not been sunk
 */
record ShownBoard(List<String> rows, Map<String, String> ships, List<String> afloat) {
    ShownBoard with(Cell cell, char mark) {
        String[] changed = rows.toArray(new String[0]);
        char[] row = changed[cell.row()].toCharArray();
        row[cell.column()] = mark;
        changed[cell.row()] = new String(row);
        return new ShownBoard(List.of(changed), ships, afloat);
    }
}
