package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/**
 * How long a game waits for a player, in seconds, apart from any clock.
 *
 * @param away for one whose connection is gone; absent where players may come and go
 * @param idle for a move; absent where a clock decides that
 */
public record TimeLimits(@Nullable Integer away, @Nullable Integer idle) {}
