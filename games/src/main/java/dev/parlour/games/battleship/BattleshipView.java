package dev.parlour.games.battleship;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer knows of a game.
 *
 * @param boards by seat, one string per row
 * @param afloat by seat, the ships that have not been sunk, whether placed yet or not
 * @param toPlace the ships that the viewer has yet to place; null for a watcher and after the placing
 * @param ships by seat and then by name, the two ends of each ship that the viewer may know, written like A1-A3; null
 *     only from a server of an earlier release
 * @param lastShots the last shot of each seat that has fired, the older first; null before the first shot
 */
public record BattleshipView(
        Phase phase,
        List<List<String>> boards,
        List<List<String>> afloat,
        @Nullable List<String> toPlace,
        @Nullable List<Map<String, String>> ships,
        @Nullable List<Shot> lastShots) {
    public static final char UNKNOWN = '.';
    public static final char MISS = 'M';
    public static final char HIT = 'H';
    public static final char SUNK = 'X';
    public static final char SHIP = 'S';

    /** How far the game has come. */
    public enum Phase {
        PLACING,
        FIRING,
        OVER
    }
}
