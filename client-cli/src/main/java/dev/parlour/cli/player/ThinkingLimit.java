package dev.parlour.cli.player;

import dev.parlour.match.ThinkingTime;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How long a player may think.
 *
 * @param moveTime null unless one was asked for
 * @param nodes if given, the budget in place of any time
 * @param patience how long a program may take to start, or go past its time, before it counts as hung
 */
public record ThinkingLimit(
        @Nullable Duration moveTime, @Nullable Long nodes, Duration patience) {
    Duration time() {
        return Objects.requireNonNullElse(moveTime, ThinkingTime.DEFAULT);
    }
}
