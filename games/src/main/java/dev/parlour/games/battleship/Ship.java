package dev.parlour.games.battleship;

import java.util.List;

/** A kind of ship, and how many cells it covers. */
public record Ship(String name, int length) {
    static List<String> names(List<Ship> ships) {
        return ships.stream().map(Ship::name).toList();
    }
}
