package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/**
 * A challenge that is still open.
 *
 * @param room the room in which both seats are kept
 * @param seat the receiver's seat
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
