package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/**
 * Whoever sits in a seat.
 *
 * @param guest not registered, so the name may be anyone's
 * @param level set for the server's own bots
 * @param rating in this game; absent for the server's own bots
 * @param ratingChange what a finished rated game did to the rating
 */
public record Occupant(
        String name,
        boolean guest,
        boolean bot,
        boolean connected,
        @Nullable Level level,
        @Nullable Integer rating,
        @Nullable Integer ratingChange) {}
