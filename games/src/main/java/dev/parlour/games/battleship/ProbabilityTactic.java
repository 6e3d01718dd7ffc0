package dev.parlour.games.battleship;

import java.util.List;

/** Fires where a ship is most likely to be. */
final class ProbabilityTactic implements FiringTactic {
    /** Odds this close to the best differ only by rounding. */
    private static final double TIE = 1 - 1e-9;

    private final ShipProbabilities probabilities;

    ProbabilityTactic(Board board) {
        probabilities = new ShipProbabilities(board);
    }

    @Override
    public List<Cell> targets(OpponentBoard opponent) {
        ShipProbabilities.Odds odds = probabilities.of(opponent);
        List<Cell> unknown = opponent.unknown();
        double best = unknown.stream().mapToDouble(odds::at).max().orElseThrow();
        return unknown.stream().filter(cell -> odds.at(cell) >= best * TIE).toList();
    }
}
