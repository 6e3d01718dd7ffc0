package dev.parlour.games.lifeduel;

import dev.parlour.game.Budget;
import dev.parlour.games.lifeduel.CandidateMoves.Option;
import java.util.ArrayList;
import java.util.List;

/** Chooses one move by alpha-beta search over the best candidates, with iterative deepening until the budget ends. */
final class LifeDuelSearch {
    private static final int ROOT_BEAM = 16;
    private static final int BEAM = 5;

    /** More than any lead. The turns left are added to it, so that a quick win and a slow loss are preferred. */
    private static final double WIN = 2;

    private final Budget budget;
    private long nodes;
    private boolean outOfBudget;

    LifeDuelSearch(Budget budget) {
        this.budget = budget;
    }

    LifeDuelMove bestMove(Board board, int seat, int turnsLeft) {
        List<Option> options = new ArrayList<>(expand(board, seat, ROOT_BEAM));
        double best = 0;
        for (int depth = 1; depth <= turnsLeft && !outOfBudget && Math.abs(best) < WIN; depth++) {
            best = Double.NEGATIVE_INFINITY;
            // The best so far goes first, so a depth that is cut short can only have improved on it.
            for (int index = 0; index < options.size() && !outOfBudget; index++) {
                double value =
                        value(options.get(index), seat, turnsLeft - 1, depth - 1, best, Double.POSITIVE_INFINITY);
                if (value > best && !outOfBudget) {
                    best = value;
                    options.add(0, options.remove(index));
                }
            }
        }
        return options.get(0).move();
    }

    /** Gives a move's worth to the seat that made it. It means nothing once the budget is spent. */
    private double value(Option made, int seat, int turnsLeft, int depth, double alpha, double beta) {
        Board board = made.board();
        if (turnsLeft == 0 || board.population(0) == 0 || board.population(1) == 0) {
            return Math.signum(made.lead()) * (WIN + turnsLeft);
        }
        if (depth == 0) {
            return made.lead();
        }
        double worst = Double.POSITIVE_INFINITY;
        for (Option reply : expand(board, 1 - seat, depth == 1 ? 1 : BEAM)) {
            worst = Math.min(worst, -value(reply, 1 - seat, turnsLeft - 1, depth - 1, -Math.min(beta, worst), -alpha));
            if (worst <= alpha || outOfBudget) {
                break;
            }
        }
        return worst;
    }

    private List<Option> expand(Board board, int seat, int width) {
        CandidateMoves candidates = new CandidateMoves(board, seat);
        nodes += candidates.generations();
        outOfBudget = budget.spent(nodes);
        return candidates.best(width);
    }
}
