package dev.parlour.cli.games.battleship;

import dev.parlour.games.battleship.BattleshipView;
import dev.parlour.games.battleship.Cell;
import dev.parlour.games.battleship.Placement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The room that the next ship has from a start cell. */
record PlacementChoices(BattleshipRoomView sea, Cell bow) {

    Placement berth(boolean across) {
        return new Placement(sea.toPlace().get(0), bow, across);
    }

    /** Gives the ways that the ship can lie, across first. */
    List<Placement> berths() {
        return Stream.of(berth(true), berth(false))
                .filter(placement -> obstacle(placement).isEmpty())
                .toList();
    }

    /** Says how the ship can lie, or why it cannot. */
    String verdict() {
        Optional<String> across = obstacle(berth(true));
        Optional<String> down = obstacle(berth(false));
        if (taken(bow)) {
            return "No room at " + bow + ": one of your ships lies there.";
        }
        if (across.isPresent() && down.isPresent()) {
            String why = across.equals(down)
                    ? "either way " + down.get()
                    : "across " + across.get() + ", down " + down.get();
            return "No room at " + bow + ": " + why + ".";
        }
        return "From " + bow + " she fits "
                + across.map(why -> "only down: across " + why)
                        .or(() -> down.map(why -> "only across: down " + why))
                        .orElse("across or down")
                + ".";
    }

    /** Says whether the cursor rests on one of the player's ships, as it does when one has just been placed. */
    boolean isOnAShip() {
        return taken(bow);
    }

    private Optional<String> obstacle(Placement placement) {
        return placement.cells().stream()
                .filter(cell -> !sea.board().contains(cell) || taken(cell))
                .findFirst()
                .map(cell -> sea.board().contains(cell) ? "meets a ship at " + cell : "runs off the chart");
    }

    private boolean taken(Cell cell) {
        return sea.at(sea.near(), cell) == BattleshipView.SHIP;
    }
}
