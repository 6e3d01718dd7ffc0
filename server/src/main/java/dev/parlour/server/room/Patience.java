package dev.parlour.server.room;

import java.time.Duration;

/**
 * How long a room waits.
 *
 * @param grace for a player whose connection is gone
 * @param idle for a move between people, where no clock runs or the player has not yet begun
 * @param unattended for a move against the server's bot, and for the seats to fill
 * @param world for anyone to do anything in a shared world
 */
public record Patience(Duration grace, Duration idle, Duration unattended, Duration world) {
    public static final Duration DAY = Duration.ofDays(1);
    public static final Duration WEEK = Duration.ofDays(7);

    /** For a rematch, while people stay on after the end. */
    public static final Duration LINGER = Duration.ofMinutes(10);

    /** For someone to come to an empty world, before it is left to the store. */
    static final Duration AWAKE = Duration.ofMinutes(1);

    public Patience(Duration grace, Duration idle) {
        this(grace, idle, DAY, WEEK);
    }
}
