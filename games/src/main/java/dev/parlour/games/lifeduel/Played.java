package dev.parlour.games.lifeduel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The event that a seat has had its turn.
 *
 * @param at the cell that was killed or born
 * @param sacrifice the two cells that paid for a birth, and otherwise empty
 */
public record Played(int seat, Action action, @Nullable Cell at, List<Cell> sacrifice) {
    /** The kind of move. */
    public enum Action {
        KILL,
        BIRTH,
        PASS
    }

    static Played of(int seat, LifeDuelMove move) {
        if (move instanceof LifeDuelMove.Birth birth) {
            return new Played(seat, Action.BIRTH, birth.at(), birth.sacrifice());
        }
        return move instanceof LifeDuelMove.Kill kill
                ? new Played(seat, Action.KILL, kill.at(), List.of())
                : new Played(seat, Action.PASS, null, List.of());
    }
}
