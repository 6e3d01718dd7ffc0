package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The response of {@code /api/queue}: how many players wait for each game and its settings. */
public record QueueList(List<Waiting> waiting) {

    /** How many players wait with these settings. A {@code queue} with the same four fields joins them. */
    public record Waiting(
            String game, Payload options, @Nullable TimeControl clock, boolean rated, int players) {}
}
