package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The seats that have asked for a draw, and for a rematch.
 *
 * @param takeback the seat that has asked for a takeback and then those that have agreed; absent if nobody has asked
 */
public record Offers(
        List<Integer> draw, List<Integer> rematch, @Nullable List<Integer> takeback) {
    /** Makes offers among which is no takeback. */
    public Offers(List<Integer> draw, List<Integer> rematch) {
        this(draw, rematch, null);
    }
}
