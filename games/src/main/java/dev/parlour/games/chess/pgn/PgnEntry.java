package dev.parlour.games.chess.pgn;

import dev.parlour.games.chess.board.Board;
import java.util.List;
import java.util.Map;

/** One game of a PGN file, or the reason why it could not be read. */
public sealed interface PgnEntry {
    /** Gives its place in the file, from 1. */
    long number();

    /**
     * A game's main line.
     *
     * @param tags by name, in any letter case
     * @param result {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}
     */
    record Game(long number, Map<String, String> tags, Board start, List<Integer> moves, Board end, String result)
            implements PgnEntry {}

    /** A game that cannot be read, with the place in it, such as {@code move 12... Nf3}, and the cause. */
    record Fault(long number, String place, String cause) implements PgnEntry {
        public String sentence() {
            return "Game " + number + ", " + place + ": " + cause;
        }
    }
}
