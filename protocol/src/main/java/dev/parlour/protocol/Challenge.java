package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/**
 * A challenge that has not been answered.
 *
 * @param room the room in which both seats are kept
 * @param seat the seat of the player who is told this, whether they sent the challenge or received it
 * @param expiresIn the milliseconds until it lapses
 */
public record Challenge(
        String room,
        String game,
        Payload options,
        @Nullable TimeControl clock,
        boolean rated,
        Participant from,
        Participant to,
        int seat,
        long expiresIn) {}
