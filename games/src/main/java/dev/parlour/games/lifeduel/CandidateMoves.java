package dev.parlour.games.lifeduel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.random.RandomGenerator;

/**
 * A seat's moves, each judged by the next generation. It tries the pass and every kill. Births run to hundreds of
 * thousands, so it combines only the cells that are best to gain with those that are best to lose.
 */
final class CandidateMoves {
    private static final int BIRTH_CELLS = 5;
    private static final int SACRIFICES = 4;

    /** A move, the board after its generation, and the mover's {@link #lead} there. */
    record Option(LifeDuelMove move, Board board, double lead) {}

    private record Change(Cell cell, double lead) {}

    private final Board board;
    private final int seat;
    private final List<Option> options = new ArrayList<>();
    private int generations;

    CandidateMoves(Board board, int seat) {
        this.board = board;
        this.seat = seat;
        consider(new LifeDuelMove.Pass());
        board.cellsOf(1 - seat).forEach(cell -> consider(new LifeDuelMove.Kill(cell)));
        List<Change> losses = new ArrayList<>();
        board.cellsOf(seat).forEach(cell -> losses.add(new Change(cell, consider(new LifeDuelMove.Kill(cell)))));
        considerBirths(bestCells(losses, SACRIFICES));
    }

    /** Gives a seat's lead as a share of all live cells, from -1 if only it has died out to 1 if only the other has. */
    static double lead(Board board, int seat) {
        int own = board.population(seat);
        int other = board.population(1 - seat);
        return own == other ? 0 : (double) (own - other) / (own + other);
    }

    /** Says how many generations were run to judge the moves. */
    int generations() {
        return generations;
    }

    LifeDuelMove anyBest(RandomGenerator random) {
        double most = best(1).get(0).lead();
        List<Option> equals =
                options.stream().filter(option -> option.lead() >= most).toList();
        return equals.get(random.nextInt(equals.size())).move();
    }

    /** Gives up to so many moves that lead to different boards, best first. */
    List<Option> best(int count) {
        PriorityQueue<Option> queue = new PriorityQueue<>(options.size(), (a, b) -> Double.compare(b.lead(), a.lead()));
        queue.addAll(options);
        List<Option> best = new ArrayList<>();
        while (best.size() < count && !queue.isEmpty()) {
            Option option = queue.remove();
            if (best.stream().noneMatch(other -> other.board().equals(option.board()))) {
                best.add(option);
            }
        }
        return best;
    }

    private void considerBirths(List<Cell> spare) {
        List<Change> gains = new ArrayList<>();
        for (Cell cell : board.emptyNeighbours()) {
            generations++;
            gains.add(new Change(cell, lead(board.with(cell, seat).next(), seat)));
        }
        for (Cell at : bestCells(gains, BIRTH_CELLS)) {
            for (int second = 1; second < spare.size(); second++) {
                for (int first = 0; first < second; first++) {
                    consider(new LifeDuelMove.Birth(at, List.of(spare.get(first), spare.get(second))));
                }
            }
        }
    }

    private double consider(LifeDuelMove move) {
        generations++;
        Board after = board.after(seat, move);
        double lead = lead(after, seat);
        options.add(new Option(move, after, lead));
        return lead;
    }

    private static List<Cell> bestCells(List<Change> changes, int count) {
        changes.sort(Comparator.comparingDouble(change -> -change.lead()));
        return changes.stream().limit(count).map(Change::cell).toList();
    }
}
