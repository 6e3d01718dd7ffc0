package dev.parlour.games.battleship;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Fires where a ship is most likely to be. It lists every way in which the ships afloat can explain the hits, and
 * weights each by the number of placements left for the other ships. Those are counted as if they could overlap, an
 * approximation that makes it fast. Placements are numbered, so that a set of them is a bit set.
 */
final class ProbabilityTactic implements FiringTactic {
    /** Odds this close to the best differ only by rounding. */
    private static final double TIE = 1 - 1e-9;

    /** Bounds the work when there are many scattered hits. The odds then use only the explanations found first. */
    private static final int MAX_EXPLANATIONS = 20_000;

    private final Board board;
    private final List<int[]> cellsOfPlacement = new ArrayList<>();
    private final List<BitSet> placementsOfShip = new ArrayList<>();
    private final List<BitSet> placementsOnCell;

    ProbabilityTactic(Board board) {
        this.board = board;
        placementsOnCell =
                Stream.generate(BitSet::new).limit(board.cells().count()).toList();
        for (Ship ship : board.fleet()) {
            BitSet own = new BitSet();
            for (Placement placement : board.placements(ship)) {
                int number = cellsOfPlacement.size();
                cellsOfPlacement.add(
                        placement.cells().stream().mapToInt(board::index).toArray());
                placement.cells().forEach(cell -> placementsOn(cell).set(number));
                own.set(number);
            }
            placementsOfShip.add(own);
        }
    }

    @Override
    public List<Cell> targets(OpponentBoard opponent) {
        Odds odds = odds(opponent);
        List<Cell> unknown = opponent.unknown();
        double best = unknown.stream().mapToDouble(odds::at).max().orElseThrow();
        return unknown.stream().filter(cell -> odds.at(cell) >= best * TIE).toList();
    }

    Odds odds(OpponentBoard opponent) {
        // A ship that is afloat lies on hits and unknown cells only, and on at least one of the latter.
        BitSet possible = new BitSet();
        opponent.unknown().forEach(cell -> possible.or(placementsOn(cell)));
        board.cells()
                .filter(cell -> !opponent.isUnknown(cell) && !opponent.isHit(cell))
                .forEach(cell -> possible.andNot(placementsOn(cell)));
        List<ShipPlacements> ships = opponent.afloat().stream()
                .map(ship -> new ShipPlacements(intersection(
                        possible, placementsOfShip.get(board.fleet().indexOf(ship)))))
                .toList();
        Odds odds = new Odds();
        odds.layouts =
                odds.explain(opponent.hits().stream().map(this::placementsOn).toList(), new BitSet(), ships);
        ships.forEach(odds::addToCells);
        return odds;
    }

    private BitSet placementsOn(Cell cell) {
        return placementsOnCell.get(board.index(cell));
    }

    private static BitSet intersection(BitSet some, BitSet others) {
        BitSet intersection = (BitSet) some.clone();
        intersection.and(others);
        return intersection;
    }

    /** One ship's possible placements, and a number of layouts that counts towards every one of them. */
    private static final class ShipPlacements {
        private final BitSet placements;
        private final int count;
        private double layoutsEach;

        ShipPlacements(BitSet placements) {
            this.placements = placements;
            count = placements.cardinality();
        }
    }

    /** The chance of a ship in each cell. */
    final class Odds {
        private final double[] layoutsByPlacement = new double[cellsOfPlacement.size()];
        private final double[] layoutsByCell = new double[placementsOnCell.size()];
        private double layouts;
        private int explanations;

        double at(Cell cell) {
            return layouts == 0 ? 0 : layoutsByCell[board.index(cell)] / layouts;
        }

        /** Tries each ship on the first hit and counts the layouts that follow. A hit is the placements on it. */
        private double explain(List<BitSet> hits, BitSet blocked, List<ShipPlacements> ships) {
            if (hits.isEmpty()) {
                return countUnhit(blocked, ships);
            }
            double total = 0;
            for (int ship = 0; ship < ships.size() && explanations < MAX_EXPLANATIONS; ship++) {
                List<ShipPlacements> others = new ArrayList<>(ships);
                BitSet placements = intersection(others.remove(ship).placements, hits.get(0));
                placements.andNot(blocked);
                for (int placement = placements.nextSetBit(0);
                        placement >= 0;
                        placement = placements.nextSetBit(placement + 1)) {
                    double ways = explainWith(placement, hits, blocked, others);
                    layoutsByPlacement[placement] += ways;
                    total += ways;
                }
            }
            return total;
        }

        private double explainWith(int placement, List<BitSet> hits, BitSet blocked, List<ShipPlacements> others) {
            BitSet nowBlocked = (BitSet) blocked.clone();
            for (int cell : cellsOfPlacement.get(placement)) {
                nowBlocked.or(placementsOnCell.get(cell));
            }
            List<BitSet> unexplained = new ArrayList<>(hits);
            unexplained.removeIf(hit -> hit.get(placement));
            return explain(unexplained, nowBlocked, others);
        }

        /** Counts the layouts of the unhit ships. Few placements are blocked, so it adds all and subtracts those. */
        private double countUnhit(BitSet blocked, List<ShipPlacements> ships) {
            explanations++;
            BitSet[] lost = new BitSet[ships.size()];
            double ways = 1;
            for (int ship = 0; ship < lost.length; ship++) {
                lost[ship] = intersection(ships.get(ship).placements, blocked);
                ways *= ships.get(ship).count - lost[ship].cardinality();
            }
            for (int ship = 0; ship < lost.length && ways > 0; ship++) {
                double share = ways / (ships.get(ship).count - lost[ship].cardinality());
                ships.get(ship).layoutsEach += share;
                for (int placement = lost[ship].nextSetBit(0);
                        placement >= 0;
                        placement = lost[ship].nextSetBit(placement + 1)) {
                    layoutsByPlacement[placement] -= share;
                }
            }
            return ways;
        }

        private void addToCells(ShipPlacements ship) {
            ship.placements.stream().forEach(placement -> {
                for (int cell : cellsOfPlacement.get(placement)) {
                    layoutsByCell[cell] += ship.layoutsEach + layoutsByPlacement[placement];
                }
            });
        }
    }
}
