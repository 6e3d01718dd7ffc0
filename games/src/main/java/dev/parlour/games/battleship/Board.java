package dev.parlour.games.battleship;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The size of a board, and the fleet that each player places on it. */
@SuppressWarnings("ImmutableEnumChecker") // Nothing changes after the constructor.
public enum Board {
    CLASSIC(
            10,
            new Ship("carrier", 5),
            new Ship("battleship", 4),
            new Ship("cruiser", 3),
            new Ship("submarine", 3),
            new Ship("destroyer", 2)),
    QUICK(7, new Ship("battleship", 4), new Ship("cruiser", 3), new Ship("destroyer", 2)),
    MINI(4, new Ship("cruiser", 3), new Ship("submarine", 2));

    private final int size;
    private final List<Ship> fleet;
    private final Map<Ship, List<Placement>> placements = new HashMap<>();

    Board(int size, Ship... fleet) {
        this.size = size;
        this.fleet = List.of(fleet);
        this.fleet.forEach(ship -> placements.put(ship, allPlacements(ship)));
    }

    /** Gives the number of rows, which is also the number of columns. */
    public int size() {
        return size;
    }

    /** Gives one side's ships, longest first. */
    public List<Ship> fleet() {
        return fleet;
    }

    Optional<Ship> ship(String name) {
        return fleet.stream()
                .filter(ship -> ship.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < size && cell.column() >= 0 && cell.column() < size;
    }

    /** Gives every cell, in reading order. */
    Stream<Cell> cells() {
        return IntStream.range(0, size * size).mapToObj(index -> new Cell(index / size, index % size));
    }

    /** Gives every way for a ship to lie on the empty board. Recorded games depend on the order. */
    List<Placement> placements(Ship ship) {
        return Objects.requireNonNull(placements.get(ship), "The ship is not of this fleet");
    }

    private List<Placement> allPlacements(Ship ship) {
        return cells().flatMap(start -> Stream.of(new Placement(ship, start, true), new Placement(ship, start, false)))
                .filter(placement -> contains(placement.end()))
                .toList();
    }

    int index(Cell cell) {
        return cell.row() * size + cell.column();
    }
}
