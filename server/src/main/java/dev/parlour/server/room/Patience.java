package dev.parlour.server.room;

import java.time.Duration;

/**
 * How long a room waits.
 *
 * @param grace for a player whose connection is gone
 * @param idle for a move between people, where no clock runs or the player has not yet begun
 */
public record Patience(Duration grace, Duration idle) {
    /** For a move against the server's bot, and for the seats to fill. */
    static final Duration DAY = Duration.ofDays(1);

    /** For anyone to do anything in a shared world. */
    static final Duration WEEK = Duration.ofDays(7);

    /** For a rematch, while people stay on after the end. */
    public static final Duration LINGER = Duration.ofMinutes(10);
}
