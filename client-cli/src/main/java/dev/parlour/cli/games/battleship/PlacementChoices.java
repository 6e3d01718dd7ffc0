package dev.parlour.cli.games.battleship;

import dev.parlour.games.battleship.BattleshipView;
import dev.parlour.games.battleship.Cell;
import dev.parlour.games.battleship.Placement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways in which the next ship can be placed from a start cell. */
record PlacementChoices(BattleshipRoomView game, Cell start) {

    Placement placement(boolean across) {
        return new Placement(game.toPlace().get(0), start, across);
    }

    /** Gives the ways that the ship can lie, across first. */
    List<Placement> placements() {
        return Stream.of(placement(true), placement(false))
                .filter(placement -> obstacle(placement).isEmpty())
                .toList();
    }

    /** Says how the ship can lie, or why it cannot. */
    String describeFit() {
        Optional<String> across = obstacle(placement(true));
        Optional<String> down = obstacle(placement(false));
        if (taken(start)) {
            return "No room at " + start + ": one of your ships lies there.";
        }
        if (across.isPresent() && down.isPresent()) {
            String why = across.equals(down)
                    ? "either way " + down.get()
                    : "across " + across.get() + ", down " + down.get();
            return "No room at " + start + ": " + why + ".";
        }
        return "From " + start + " she fits "
                + across.map(why -> "only down: across " + why)
                        .or(() -> down.map(why -> "only across: down " + why))
                        .orElse("across or down")
                + ".";
    }

    /** Says whether the cursor rests on one of the player's ships, as it does when one has just been placed. */
    boolean isOnAShip() {
        return taken(start);
    }

    private Optional<String> obstacle(Placement placement) {
        return placement.cells().stream()
                .filter(cell -> !game.board().contains(cell) || taken(cell))
                .findFirst()
                .map(cell -> game.board().contains(cell) ? "meets a ship at " + cell : "runs off the chart");
    }

    private boolean taken(Cell cell) {
        return game.at(game.near(), cell) == BattleshipView.SHIP;
    }
}
