package dev.parlour.cli.games.generic;

import dev.parlour.protocol.Payload;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The cells or columns of a board that the legal moves refer to.
 *
 * @param base the number that the game gives its first row and column
 * @param spots by the move's place in the list, counted on the board from 0
 */
record MoveTargets(int base, Map<Integer, Spot> spots) {

    /** A cell, or without a row a whole column. */
    record Spot(int column, @Nullable Integer row) {
        boolean covers(int x, int y) {
            return column == x && (row == null || row == y);
        }

        private Spot less(int base) {
            return new Spot(column - base, row == null ? null : row - base);
        }

        private boolean isOn(DetectedBoard board) {
            return column >= 0 && column < board.width() && (row == null || (row >= 0 && row < board.height()));
        }

        private boolean hasRoom(DetectedBoard board) {
            return IntStream.range(0, board.height())
                    .anyMatch(y -> covers(column, y) && board.at(column, y).isEmpty());
        }
    }

    /** A game may count from 0 or from 1. Where both fit, the one that aims more moves at empty cells is taken. */
    static Optional<MoveTargets> find(List<DetectedBoard> boards, List<Payload> legal) {
        Map<Integer, Spot> named = new HashMap<>();
        for (int index = 0; index < legal.size(); index++) {
            Spot spot = spot(legal.get(index).json());
            if (spot != null) {
                named.put(index, spot);
            }
        }
        if (boards.size() != 1 || named.isEmpty() || boards.get(0).name().equals("columns")) {
            return Optional.empty();
        }
        DetectedBoard board = boards.get(0);
        return Stream.of(0, 1)
                .map(base -> counted(named, base))
                .filter(targets -> targets.spots.values().stream().allMatch(spot -> spot.isOn(board)))
                .max(Comparator.comparingLong((MoveTargets targets) -> targets.spots.values().stream()
                                .filter(spot -> spot.hasRoom(board))
                                .count())
                        .thenComparingInt(targets -> -targets.base));
    }

    private static MoveTargets counted(Map<Integer, Spot> named, int base) {
        Map<Integer, Spot> spots = new HashMap<>();
        named.forEach((index, spot) -> spots.put(index, spot.less(base)));
        return new MoveTargets(base, spots);
    }

    private static @Nullable Spot spot(JsonNode move) {
        JsonNode column = move.has("col") ? move.path("col") : move.path("column");
        if (move.size() == 2 && column.isInt()) {
            return new Spot(column.asInt(), null);
        }
        JsonNode x = move.has("x") ? move.path("x") : column;
        JsonNode y = move.path(move.has("x") ? "y" : "row");
        return move.size() == 3 && x.isInt() && y.isInt() ? new Spot(x.asInt(), y.asInt()) : null;
    }

    /** Says whether a move refers to this cell or column, or to the column that the cell is in. */
    boolean refersTo(int move, Spot spot) {
        Spot own = spots.get(move);
        return own != null && own.column == spot.column && (own.row == null || own.row.equals(spot.row));
    }

    /** Finds the move whose spot is nearest to another's in a direction, keeping to the line where it can. */
    Optional<Integer> beside(int move, int dx, int dy) {
        Spot from = spots.get(move);
        if (from == null) {
            return Optional.empty();
        }
        return spots.entrySet().stream()
                .filter(to -> along(from, to.getValue(), dx, dy) > 0)
                .min(Comparator.comparingInt(
                        to -> along(from, to.getValue(), dx, dy) + (3 * Math.abs(along(from, to.getValue(), dy, dx)))))
                .map(Map.Entry::getKey);
    }

    private static int along(Spot from, Spot to, int dx, int dy) {
        int down = from.row == null || to.row == null ? 0 : to.row - from.row;
        return ((to.column - from.column) * dx) + (down * dy);
    }
}
