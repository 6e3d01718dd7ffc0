package dev.parlour.games.battleship;

import dev.parlour.game.Dice;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One seat's board: where its ships lie, and where the opponent has fired. */
record Waters(Board board, List<Berth> berths, Set<Cell> shots) {
    static Waters empty(Board board) {
        return new Waters(board, List.of(), Set.of());
    }

    Waters with(Collection<Berth> more) {
        return new Waters(board, Stream.concat(berths.stream(), more.stream()).toList(), shots);
    }

    /** Places the remaining ships. Redrawing only the one that overlaps would favour some layouts, so all go again. */
    Waters filled(Dice dice) {
        List<List<Berth>> choices = unplaced().stream().map(board::berths).toList();
        while (true) {
            Waters drawn = with(choices.stream().map(dice::pick).toList());
            if (!drawn.hasOverlap()) {
                return drawn;
            }
        }
    }

    Waters firedOn(Cell cell) {
        return new Waters(
                board, berths, Stream.concat(shots.stream(), Stream.of(cell)).collect(Collectors.toUnmodifiableSet()));
    }

    List<Ship> unplaced() {
        return fleetWithout(berths.stream());
    }

    boolean ready() {
        return berths.size() == board.fleet().size();
    }

    List<Ship> afloat() {
        return fleetWithout(berths.stream().filter(this::sunk));
    }

    Optional<Berth> berthAt(Cell cell) {
        return berths.stream().filter(berth -> berth.covers(cell)).findFirst();
    }

    boolean sunk(Berth berth) {
        return shots.containsAll(berth.cells());
    }

    List<String> rows(boolean showShips) {
        int size = board.size();
        List<StringBuilder> rows = IntStream.range(0, size)
                .mapToObj(row ->
                        new StringBuilder(String.valueOf(BattleshipView.UNKNOWN).repeat(size)))
                .toList();
        shots.forEach(cell -> rows.get(cell.row()).setCharAt(cell.column(), BattleshipView.MISS));
        char unhit = showShips ? BattleshipView.SHIP : BattleshipView.UNKNOWN;
        for (Berth berth : berths) {
            char hit = sunk(berth) ? BattleshipView.SUNK : BattleshipView.HIT;
            for (Cell cell : berth.cells()) {
                rows.get(cell.row()).setCharAt(cell.column(), shots.contains(cell) ? hit : unhit);
            }
        }
        return rows.stream().map(StringBuilder::toString).toList();
    }

    private boolean hasOverlap() {
        List<Cell> covered =
                berths.stream().flatMap(berth -> berth.cells().stream()).toList();
        return Set.copyOf(covered).size() < covered.size();
    }

    private List<Ship> fleetWithout(Stream<Berth> left) {
        List<Ship> ships = new ArrayList<>(board.fleet());
        left.map(Berth::ship).forEach(ships::remove);
        return List.copyOf(ships);
    }
}
