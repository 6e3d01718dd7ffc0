package dev.parlour.games.battleship;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer knows of a game.
 *
 * @param boards by seat, one string per row
 * @param afloat by seat, the ships that have not been sunk, whether placed yet or not
 * @param toPlace the ships that the viewer has yet to place; null for a watcher and after the placing
 * @param ships by seat and then by name, the two ends of each ship that the viewer may know, written like A1-A3; null
 *     only from a server of an earlier release
 * @param lastTargets by seat, the cell of its last shot, or null if it has fired none; null before the first shot
 * @param firstShooter the seat that fired first; null before the first shot
 */
public record BattleshipView(
        Phase phase,
        List<List<String>> boards,
        List<List<String>> afloat,
        @Nullable List<String> toPlace,
        @Nullable List<Map<String, String>> ships,
        @Nullable List<@Nullable String> lastTargets,
        @Nullable Integer firstShooter) {
    public static final char UNKNOWN = '.';
    public static final char MISS = 'M';
    public static final char HIT = 'H';
    public static final char SUNK = 'X';
    public static final char SHIP = 'S';

    /**
     * Gives the last shot of each seat that has fired, the older first. The view holds only their cells, which keeps a
     * shot's patch small, since the boards tell the rest.
     */
    public List<Shot> lastShots() {
        List<Shot> shots = new ArrayList<>(2);
        if (lastTargets != null && firstShooter != null) {
            int older = shotsOn(0) == shotsOn(1) ? firstShooter : 1 - firstShooter;
            for (int seat : List.of(older, 1 - older)) {
                String at = lastTargets.get(seat);
                if (at != null) {
                    shots.add(shot(seat, at));
                }
            }
        }
        return shots;
    }

    private long shotsOn(int seat) {
        return String.join("", boards.get(seat))
                .chars()
                .filter(mark -> mark != UNKNOWN && mark != SHIP)
                .count();
    }

    private Shot shot(int seat, String at) {
        Cell cell = Cell.parse(at).orElseThrow();
        return switch (boards.get(1 - seat).get(cell.row()).charAt(cell.column())) {
            case MISS -> new Shot(seat, at, Shot.Outcome.MISS, null);
            case HIT -> new Shot(seat, at, Shot.Outcome.HIT, null);
            default -> new Shot(seat, at, Shot.Outcome.SUNK, shipAt(1 - seat, cell));
        };
    }

    private String shipAt(int seat, Cell cell) {
        return Objects.requireNonNull(ships).get(seat).entrySet().stream()
                .filter(ship -> covers(ship.getValue(), cell))
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    private static boolean covers(String ends, Cell cell) {
        int dash = ends.indexOf('-');
        Cell first = Cell.parse(ends.substring(0, dash)).orElseThrow();
        Cell last = Cell.parse(ends.substring(dash + 1)).orElseThrow();
        return first.row() <= cell.row()
                && cell.row() <= last.row()
                && first.column() <= cell.column()
                && cell.column() <= last.column();
    }

    /** How far the game has come. */
    public enum Phase {
        PLACING,
        FIRING,
        OVER
    }
}
