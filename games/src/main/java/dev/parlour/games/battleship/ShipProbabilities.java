package dev.parlour.games.battleship;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Works out how likely each cell is to hold a ship. It lists every way in which the ships afloat can explain the hits,
 * and weighs each by the room that it leaves for the other ships. Those others are counted as if they could overlap one
 * another, which is the approximation that makes it fast. Berths are numbered, so that a set of them is a bit set.
 */
final class ShipProbabilities {
    /** Bounds the work on a board of many scattered hits, where the odds then rest on the explanations found first. */
    private static final int MAX_EXPLANATIONS = 20_000;

    private final Board board;
    private final List<int[]> cellsOfBerth = new ArrayList<>();
    private final List<BitSet> berthsOfShip = new ArrayList<>();
    private final List<BitSet> berthsOnCell;

    ShipProbabilities(Board board) {
        this.board = board;
        berthsOnCell = Stream.generate(BitSet::new).limit(board.cells().count()).toList();
        for (Ship ship : board.fleet()) {
            BitSet own = new BitSet();
            for (Placement placement : board.berths(ship)) {
                int number = cellsOfBerth.size();
                cellsOfBerth.add(
                        placement.cells().stream().mapToInt(this::index).toArray());
                placement.cells().forEach(cell -> berthsOn(cell).set(number));
                own.set(number);
            }
            berthsOfShip.add(own);
        }
    }

    Odds of(OpponentBoard chart) {
        // A ship that is afloat lies on hits and unknown cells only, and on at least one of the latter.
        BitSet possible = new BitSet();
        chart.unknown().forEach(cell -> possible.or(berthsOn(cell)));
        board.cells()
                .filter(cell -> !chart.isUnknown(cell) && !chart.isHit(cell))
                .forEach(cell -> possible.andNot(berthsOn(cell)));
        List<Tally> ships = chart.afloat().stream()
                .map(ship ->
                        new Tally(both(possible, berthsOfShip.get(board.fleet().indexOf(ship)))))
                .toList();
        Odds odds = new Odds();
        odds.layouts = odds.explain(chart.hits().stream().map(this::berthsOn).toList(), new BitSet(), ships);
        ships.forEach(odds::spread);
        return odds;
    }

    private BitSet berthsOn(Cell cell) {
        return berthsOnCell.get(index(cell));
    }

    private int index(Cell cell) {
        return cell.row() * board.size() + cell.column();
    }

    private static BitSet both(BitSet some, BitSet others) {
        BitSet both = (BitSet) some.clone();
        both.and(others);
        return both;
    }

    /** One ship's possible berths, and a number of layouts that is credited to every one of them. */
    private static final class Tally {
        private final BitSet berths;
        private final int count;
        private double layoutsEach;

        Tally(BitSet berths) {
            this.berths = berths;
            count = berths.cardinality();
        }
    }

    /** The chance of a ship in each cell. */
    final class Odds {
        private final double[] layoutsByBerth = new double[cellsOfBerth.size()];
        private final double[] layoutsByCell = new double[berthsOnCell.size()];
        private double layouts;
        private int explanations;

        double at(Cell cell) {
            return layouts == 0 ? 0 : layoutsByCell[index(cell)] / layouts;
        }

        /** Tries each ship on the first hit, given as the berths on it, and counts the layouts that follow. */
        private double explain(List<BitSet> hits, BitSet blocked, List<Tally> ships) {
            if (hits.isEmpty()) {
                return countUnhit(blocked, ships);
            }
            double total = 0;
            for (int ship = 0; ship < ships.size() && explanations < MAX_EXPLANATIONS; ship++) {
                List<Tally> others = new ArrayList<>(ships);
                BitSet berths = both(others.remove(ship).berths, hits.get(0));
                berths.andNot(blocked);
                for (int berth = berths.nextSetBit(0); berth >= 0; berth = berths.nextSetBit(berth + 1)) {
                    double ways = explainWith(berth, hits, blocked, others);
                    layoutsByBerth[berth] += ways;
                    total += ways;
                }
            }
            return total;
        }

        private double explainWith(int berth, List<BitSet> hits, BitSet blocked, List<Tally> others) {
            BitSet nowBlocked = (BitSet) blocked.clone();
            for (int cell : cellsOfBerth.get(berth)) {
                nowBlocked.or(berthsOnCell.get(cell));
            }
            List<BitSet> unexplained = new ArrayList<>(hits);
            unexplained.removeIf(hit -> hit.get(berth));
            return explain(unexplained, nowBlocked, others);
        }

        /** Few berths are blocked, so it is quickest to credit them all and then take those few back. */
        private double countUnhit(BitSet blocked, List<Tally> ships) {
            explanations++;
            BitSet[] lost = new BitSet[ships.size()];
            double ways = 1;
            for (int ship = 0; ship < lost.length; ship++) {
                lost[ship] = both(ships.get(ship).berths, blocked);
                ways *= ships.get(ship).count - lost[ship].cardinality();
            }
            for (int ship = 0; ship < lost.length && ways > 0; ship++) {
                double share = ways / (ships.get(ship).count - lost[ship].cardinality());
                ships.get(ship).layoutsEach += share;
                for (int berth = lost[ship].nextSetBit(0); berth >= 0; berth = lost[ship].nextSetBit(berth + 1)) {
                    layoutsByBerth[berth] -= share;
                }
            }
            return ways;
        }

        private void spread(Tally ship) {
            ship.berths.stream().forEach(berth -> {
                for (int cell : cellsOfBerth.get(berth)) {
                    layoutsByCell[cell] += ship.layoutsEach + layoutsByBerth[berth];
                }
            });
        }
    }
}
