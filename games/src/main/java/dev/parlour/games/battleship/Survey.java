package dev.parlour.games.battleship;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Works out how likely each cell is to hold a ship. It lists every way in which the ships afloat can explain the hits,
 * and weighs each by the room that it leaves for the other ships. Those others are counted as if they could overlap one
 * another, which is the only approximation, and what makes it fast.
 */
final class Survey {
    /** Bounds the work on a board of many scattered hits, which a bot meets only if it takes over another's game. */
    private static final int MAX_EXPLANATIONS = 20_000;

    private final int size;
    private final Map<Ship, List<Bits>> berths;

    Survey(Board board) {
        size = board.size();
        berths = board.fleet().stream()
                .collect(Collectors.toUnmodifiableMap(
                        ship -> ship,
                        ship -> board.berths(ship).stream()
                                .map(berth -> bits(berth.cells()))
                                .toList()));
    }

    Odds of(Chart chart) {
        Bits hits = bits(chart.hits());
        Bits unknown = bits(chart.unknown());
        // A ship that is afloat lies on hits and unknown cells, and on at least one of the latter.
        List<List<Bits>> ships = chart.afloat().stream()
                .map(ship -> berths.getOrDefault(ship, List.of()).stream()
                        .filter(berth -> berth.meets(unknown)
                                && berth.minus(unknown).minus(hits).isEmpty())
                        .toList())
                .toList();
        Odds odds = new Odds();
        odds.explain(hits, Bits.NONE, ships);
        return odds;
    }

    private Bits bits(List<Cell> cells) {
        return cells.stream().map(cell -> Bits.of(index(cell))).reduce(Bits.NONE, Bits::plus);
    }

    private int index(Cell cell) {
        return cell.row() * size + cell.column();
    }

    /** The chance of a ship in each cell. */
    final class Odds {
        private final double[] layoutsCovering = new double[size * size];
        private double layouts;
        private int explanations;

        double at(Cell cell) {
            return layouts == 0 ? 0 : layoutsCovering[index(cell)] / layouts;
        }

        /** Tries each ship, given as its possible berths, on the first hit that no ship covers yet. */
        private void explain(Bits hits, Bits taken, List<List<Bits>> ships) {
            if (hits.isEmpty()) {
                count(taken, ships);
                return;
            }
            Bits hit = Bits.of(hits.first());
            for (int ship = 0; ship < ships.size() && explanations < MAX_EXPLANATIONS; ship++) {
                List<List<Bits>> others = new ArrayList<>(ships);
                for (Bits berth : others.remove(ship)) {
                    if (berth.meets(hit) && !berth.meets(taken)) {
                        explain(hits.minus(berth), taken.plus(berth), others);
                    }
                }
            }
        }

        private void count(Bits taken, List<List<Bits>> unhit) {
            explanations++;
            List<List<Bits>> free = unhit.stream()
                    .map(ship ->
                            ship.stream().filter(berth -> !berth.meets(taken)).toList())
                    .toList();
            double ways = free.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
            layouts += ways;
            add(taken, ways);
            for (List<Bits> ship : free) {
                ship.forEach(berth -> add(berth, ways / ship.size()));
            }
        }

        private void add(Bits cells, double ways) {
            for (Bits rest = cells; !rest.isEmpty(); rest = rest.withoutFirst()) {
                layoutsCovering[rest.first()] += ways;
            }
        }
    }

    /** A set of up to 128 cells. */
    private record Bits(long low, long high) {
        static final Bits NONE = new Bits(0, 0);

        static Bits of(int index) {
            return index < Long.SIZE ? new Bits(1L << index, 0) : new Bits(0, 1L << (index - Long.SIZE));
        }

        Bits plus(Bits other) {
            return new Bits(low | other.low, high | other.high);
        }

        Bits minus(Bits other) {
            return new Bits(low & ~other.low, high & ~other.high);
        }

        boolean meets(Bits other) {
            return ((low & other.low) | (high & other.high)) != 0;
        }

        boolean isEmpty() {
            return (low | high) == 0;
        }

        int first() {
            return low != 0 ? Long.numberOfTrailingZeros(low) : Long.SIZE + Long.numberOfTrailingZeros(high);
        }

        Bits withoutFirst() {
            return low != 0 ? new Bits(low & (low - 1), high) : new Bits(0, high & (high - 1));
        }
    }
}
