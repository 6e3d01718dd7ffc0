package dev.parlour.games.lifeduel;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import java.util.List;
import java.util.random.RandomGenerator;

/** Picks a kind of move at random, and then its cells. */
record RandomBot(RandomGenerator random) implements Bot<LifeDuelMove, LifeDuelView> {
    @Override
    public LifeDuelMove move(LifeDuelView view, int seat, Budget budget) {
        Board board = Board.of(view.rows());
        List<Cell> own = board.cellsOf(seat);
        return switch (Played.Action.values()[random.nextInt(Played.Action.values().length)]) {
            case KILL -> new LifeDuelMove.Kill(take(board.cellsOf(random.nextInt(2))));
            case BIRTH ->
                own.size() < 2
                        ? new LifeDuelMove.Pass()
                        : new LifeDuelMove.Birth(take(board.cellsOf(Board.NOBODY)), List.of(take(own), take(own)));
            case PASS -> new LifeDuelMove.Pass();
        };
    }

    private Cell take(List<Cell> cells) {
        return cells.remove(random.nextInt(cells.size()));
    }
}
