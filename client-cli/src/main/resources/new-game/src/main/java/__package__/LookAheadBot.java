package __package__;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.protocol.Level;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;

/** A minimax search, which looks one move further each time until its level or its budget stops it. */
final class LookAheadBot implements Bot<Mark, Board> {
    private final int maxDepth;
    private final Random random;
    private long nodes;

    LookAheadBot(Level level, RandomGenerator random) {
        this.maxDepth = switch (level) {
            case EASY -> 1;
            case NORMAL -> 2;
            case HARD -> 6;
        };
        this.random = new Random(random.nextLong());
    }

    @Override
    public Mark move(Board board, int seat, Budget budget) {
        List<Mark> moves = board.moves();
        Collections.shuffle(moves, random);
        Mark choice = moves.get(0);
        nodes = 0;
        for (int depth = 1; depth <= maxDepth; depth++) {
            Mark best = choice;
            int bestScore = Integer.MIN_VALUE;
            for (Mark mark : moves) {
                int score = -score(board.after(mark), depth - 1, budget);
                if (score > bestScore) {
                    best = mark;
                    bestScore = score;
                }
            }
            if (budget.spent(nodes)) {
                break; // This search was cut short, so the one before it stands.
            }
            choice = best;
        }
        return choice;
    }

    /** Scores a board for the seat to move. A sooner win scores higher. */
    private int score(Board board, int depth, Budget budget) {
        nodes++;
        if (board.won()) {
            return -1 - depth;
        }
        if (depth == 0 || budget.spent(nodes)) {
            return 0;
        }
        return board.moves().stream()
                .mapToInt(mark -> -score(board.after(mark), depth - 1, budget))
                .max()
                .orElse(0);
    }
}
