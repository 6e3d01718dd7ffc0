package dev.parlour.games.battleship;

import java.util.List;

/** What a player knows of the opponent's board. */
record OpponentBoard(Board board, List<String> rows, List<Ship> afloat) {
    static OpponentBoard of(Board board, BattleshipView view, int owner) {
        List<String> names = view.afloat().get(owner);
        return new OpponentBoard(
                board,
                view.boards().get(owner),
                board.fleet().stream()
                        .filter(ship -> names.contains(ship.name()))
                        .toList());
    }

    List<Cell> unknown() {
        return board.cells().filter(this::isUnknown).toList();
    }

    /** Gives the hits on ships that are still afloat. */
    List<Cell> hits() {
        return board.cells().filter(this::isHit).toList();
    }

    boolean isUnknown(Cell cell) {
        return shows(cell, BattleshipView.UNKNOWN);
    }

    boolean isHit(Cell cell) {
        return shows(cell, BattleshipView.HIT);
    }

    private boolean shows(Cell cell, char mark) {
        return board.contains(cell) && rows.get(cell.row()).charAt(cell.column()) == mark;
    }
}
