package dev.parlour.games.battleship;

import static dev.parlour.games.battleship.BattleshipView.HIT;
import static dev.parlour.games.battleship.BattleshipView.MISS;
import static dev.parlour.games.battleship.BattleshipView.SHIP;
import static dev.parlour.games.battleship.BattleshipView.SUNK;
import static dev.parlour.games.battleship.BattleshipView.UNKNOWN;

import dev.parlour.game.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One seat's board: where its ships lie, and where the opponent has fired.
 *
 * @param marks the cells as their owner sees them, row after row
 * @param revealed what the owner is shown, which follows from the marks and the placements
 * @param concealed what anyone else is shown
 */
record PlayerBoard(
        Board board,
        List<Placement> placements,
        List<Ship> afloat,
        String marks,
        ShownBoard revealed,
        ShownBoard concealed) {
    private PlayerBoard(Board board, List<Placement> placements, List<Ship> afloat, String marks) {
        this(
                board,
                placements,
                afloat,
                marks,
                new ShownBoard(rows(board, marks), positions(board, placements), Ship.names(afloat)),
                new ShownBoard(
                        rows(board, marks.replace(SHIP, UNKNOWN)),
                        positions(
                                board,
                                placements.stream()
                                        .filter(each -> !afloat.contains(each.ship()))
                                        .toList()),
                        Ship.names(afloat)));
    }

    static PlayerBoard empty(Board board) {
        return new PlayerBoard(
                board, List.of(), board.fleet(), String.valueOf(UNKNOWN).repeat(board.size() * board.size()));
    }

    /** Adds ships. It may be called only before the first shot. */
    PlayerBoard with(List<Placement> more) {
        StringBuilder changed = new StringBuilder(marks);
        more.forEach(placement -> mark(changed, placement, SHIP));
        List<Placement> all = new ArrayList<>(placements);
        all.addAll(more);
        return new PlayerBoard(board, List.copyOf(all), afloat, changed.toString());
    }

    /** Places the remaining ships at random. An overlap redraws them all, so that every layout is equally likely. */
    PlayerBoard withRandomShips(Dice dice) {
        List<Ship> ships = unplaced();
        while (true) {
            List<Placement> more = new ArrayList<>(ships.size());
            ships.forEach(ship -> more.add(dice.pick(board.placements(ship))));
            PlayerBoard drawn = with(more);
            if (!drawn.hasOverlap()) {
                return drawn;
            }
        }
    }

    PlayerBoard firedOn(Cell cell) {
        StringBuilder changed = new StringBuilder(marks);
        Placement hitShip = placementAt(cell).orElse(null);
        char mark = hitShip == null ? MISS : HIT;
        changed.setCharAt(board.index(cell), mark);
        if (hitShip == null || !isFullyHit(changed, hitShip)) {
            return new PlayerBoard(
                    board,
                    placements,
                    afloat,
                    changed.toString(),
                    revealed.with(cell, mark),
                    concealed.with(cell, mark));
        }
        mark(changed, hitShip, SUNK);
        List<Ship> left = new ArrayList<>(afloat);
        left.remove(hitShip.ship());
        return new PlayerBoard(board, placements, List.copyOf(left), changed.toString());
    }

    List<Ship> unplaced() {
        List<Ship> ships = new ArrayList<>(board.fleet());
        placements.forEach(placement -> ships.remove(placement.ship()));
        return ships;
    }

    boolean ready() {
        return placements.size() == board.fleet().size();
    }

    boolean wasFiredOn(Cell cell) {
        char mark = marks.charAt(board.index(cell));
        return mark != UNKNOWN && mark != SHIP;
    }

    int shots() {
        return marks.length() - count(UNKNOWN) - count(SHIP);
    }

    Optional<Placement> placementAt(Cell cell) {
        if (marks.charAt(board.index(cell)) != UNKNOWN) {
            for (Placement placement : placements) {
                if (placement.covers(cell)) {
                    return Optional.of(placement);
                }
            }
        }
        return Optional.empty();
    }

    boolean sunk(Placement placement) {
        return marks.charAt(board.index(placement.start())) == SUNK;
    }

    ShownBoard shown(boolean showShips) {
        return showShips ? revealed : concealed;
    }

    private static List<String> rows(Board board, String shown) {
        String[] rows = new String[board.size()];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = shown.substring(row * rows.length, (row + 1) * rows.length);
        }
        return List.of(rows);
    }

    /**
     * Gives the ends of ships by name. They come in the fleet's order,
     * because the order of placing is their owner's secret.
     */
    private static Map<String, String> positions(Board board, List<Placement> placements) {
        Map<String, String> positions = new LinkedHashMap<>();
        for (Ship ship : board.fleet()) {
            for (Placement placement : placements) {
                if (placement.ship().equals(ship)) {
                    positions.put(ship.name(), placement.start() + "-" + placement.end());
                }
            }
        }
        return Collections.unmodifiableMap(positions);
    }

    private boolean hasOverlap() {
        int lengths = 0;
        for (Placement placement : placements) {
            lengths += placement.ship().length();
        }
        return count(SHIP) < lengths;
    }

    private int count(char mark) {
        int count = 0;
        for (int index = 0; index < marks.length(); index++) {
            count += marks.charAt(index) == mark ? 1 : 0;
        }
        return count;
    }

    private boolean isFullyHit(StringBuilder cells, Placement placement) {
        for (int along = 0; along < placement.ship().length(); along++) {
            if (cells.charAt(board.index(placement.cell(along))) != HIT) {
                return false;
            }
        }
        return true;
    }

    private void mark(StringBuilder cells, Placement placement, char mark) {
        for (int along = 0; along < placement.ship().length(); along++) {
            cells.setCharAt(board.index(placement.cell(along)), mark);
        }
    }
}
