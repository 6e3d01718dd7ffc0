package dev.parlour.games.lifeduel;

import dev.parlour.game.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game as everyone sees it.
 *
 * @param rows from the top, with {@code .} for an empty cell and the owner's seat for a live one
 * @param next the rows after a pass
 * @param population by seat
 * @param turnsLeft of both players together
 */
public record LifeDuelView(
        List<String> rows,
        List<String> next,
        List<Integer> population,
        int turnsLeft,
        @Nullable Played lastMove) {
    /** Gives the view that would follow this seat's move and its generation, or the refusal that the move would get. */
    public Step<LifeDuelView> preview(int seat, LifeDuelMove move) {
        Step<LifeDuelState> step = new LifeDuelState(Board.of(rows), seat, turnsLeft, lastMove).play(move);
        if (step instanceof Step.Refused<LifeDuelState> refused) {
            return Step.refuse(refused.reason(), refused.message());
        }
        return Step.to(((Step.Accepted<LifeDuelState>) step).state().view());
    }
}
