package dev.parlour.games.lifeduel;

import dev.parlour.game.Status;
import dev.parlour.game.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's state: the board, whose turn it is, and how many turns remain. */
public final class LifeDuelState {
    private final Board board;
    private final int mover;
    private final int turnsLeft;
    private final @Nullable Played lastMove;

    LifeDuelState(Board board, int mover, int turnsLeft, @Nullable Played lastMove) {
        this.board = board;
        this.mover = mover;
        this.turnsLeft = turnsLeft;
        this.lastMove = lastMove;
    }

    Status status() {
        int first = board.population(0);
        int second = board.population(1);
        boolean extinct = first == 0 || second == 0;
        if (!extinct && turnsLeft > 0) {
            return Status.toMove(mover);
        }
        String reason = extinct ? "extinct" : "population";
        return first == second ? Status.drawn(reason) : Status.won(first > second ? 0 : 1, reason);
    }

    Step<LifeDuelState> play(LifeDuelMove move) {
        Played played = Played.of(mover, move);
        return LifeDuelRefusals.of(board, played)
                .orElseGet(() ->
                        Step.to(new LifeDuelState(board.after(mover, move), 1 - mover, turnsLeft - 1, played), played));
    }

    LifeDuelView view() {
        return new LifeDuelView(
                board.rows(),
                board.next().rows(),
                List.of(board.population(0), board.population(1)),
                turnsLeft,
                lastMove);
    }
}
