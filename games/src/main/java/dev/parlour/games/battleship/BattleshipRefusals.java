package dev.parlour.games.battleship;

import dev.parlour.game.Step;
import java.util.stream.Collectors;

/** Every way to say no. None repeats the player's own text, which could be of any length and hold anything. */
final class BattleshipRefusals {
    private BattleshipRefusals() {}

    static Step<BattleshipState> stillPlacing() {
        return Step.refuse("wrong_phase", "Place all your ships before you fire.");
    }

    static Step<BattleshipState> alreadyFiring() {
        return Step.refuse("wrong_phase", "The battle has begun, so the ships stay where they are. Fire at a cell.");
    }

    static Step<BattleshipState> unknownShip(Board board) {
        String fleet = board.fleet().stream().map(Ship::name).collect(Collectors.joining(", "));
        return Step.refuse("unknown_ship", "There is no such ship in this fleet, which has: " + fleet + ".");
    }

    static Step<BattleshipState> alreadyPlaced(Ship ship) {
        return Step.refuse(
                "already_placed", "Your " + ship.name() + " is already placed. Clear the board to start again.");
    }

    static Step<BattleshipState> unreadable() {
        return Step.refuse("unreadable", "A cell is a row's letter and a column's number, such as B4.");
    }

    static Step<BattleshipState> offBoard(Cell cell, Board board) {
        Cell last = new Cell(board.size() - 1, board.size() - 1);
        return Step.refuse("off_board", cell + " is off the board, which runs from A1 to " + last + ".");
    }

    static Step<BattleshipState> wrongLength(Ship ship, int given) {
        return Step.refuse(
                "wrong_length", "The " + ship.name() + " covers " + ship.length() + " cells, not " + given + ".");
    }

    static Step<BattleshipState> diagonal() {
        return Step.refuse("diagonal", "A ship lies in one row or one column; it cannot be diagonal or bent.");
    }

    static Step<BattleshipState> notConsecutive() {
        return Step.refuse("not_consecutive", "A ship's cells run left to right or top to bottom, with no gaps.");
    }

    static Step<BattleshipState> overlap(Ship other) {
        return Step.refuse("overlap", "Your " + other.name() + " is in the way. Ships may touch, but not overlap.");
    }

    static Step<BattleshipState> alreadyFired(Cell cell) {
        return Step.refuse("already_fired", "You have already fired at " + cell + ". Pick another cell.");
    }
}
