package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code /api/queue} gives: who waits for a game, as counts by terms. */
public record QueueList(List<Waiting> waiting) {

    /** How many wait on one set of terms. A {@code queue} with the same four fields joins them. */
    public record Waiting(
            String game, Payload options, @Nullable TimeControl clock, boolean rated, int players) {}
}
