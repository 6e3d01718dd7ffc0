package dev.parlour.server.room;

import dev.parlour.protocol.TimeControl;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How long a room waits.
 *
 * @param grace for a player whose connection is gone, with no clock or a short one
 * @param idle for a move between people, where no clock runs or the player has not yet begun
 * @param unattended for a move against the server's bot, and for the seats to fill
 * @param world for anyone to do anything in a shared world
 */
public record Timeouts(Duration grace, Duration idle, Duration unattended, Duration world) {
    public static final Duration DAY = Duration.ofDays(1);
    public static final Duration WEEK = Duration.ofDays(7);

    /** For the game of a challenge to start. */
    public static final Duration CHALLENGE = WEEK;

    /** For chat or a rematch, while people stay on after the end. */
    public static final Duration LINGER = Duration.ofMinutes(10);

    /** The least that a clock waits for a first move, unless the idle limit is shorter. */
    static final Duration FIRST_MOVE = Duration.ofSeconds(30);

    /** For a person to come to a tournament's game. */
    static final Duration NO_SHOW = Duration.ofSeconds(60);

    /** For a program to come to a tournament's game. */
    static final Duration PROGRAM_NO_SHOW = Duration.ofSeconds(30);

    /** For an entrant who did not come to their last game either. */
    static final Duration NO_SHOW_AGAIN = Duration.ofSeconds(10);

    /** For a person's move in a tournament, where no clock runs. */
    static final Duration TOURNAMENT_MOVE = Duration.ofMinutes(2);

    /** For a program's move in a tournament, where no clock runs. */
    static final Duration PROGRAM_MOVE = Duration.ofSeconds(20);

    /** For someone to come to an empty world, before it is left to the store. */
    static final Duration KEEP_LOADED = Duration.ofMinutes(1);

    /** How long before the idle limit the players of a running real-time match are told of it. */
    static final Duration IDLE_WARNING = Duration.ofMinutes(1);

    private static final int USUAL_MOVES = 40;
    private static final Duration RAPID = Duration.ofMinutes(8);
    private static final Duration CLASSICAL = Duration.ofMinutes(25);

    public Timeouts(Duration grace, Duration idle) {
        this(grace, idle, DAY, WEEK);
    }

    /** Gives the grace for a game with this clock, which grows with how long the game is likely to last. */
    Duration grace(@Nullable TimeControl clock) {
        if (clock == null) {
            return grace;
        }
        long each = clock.perMove() == null ? clock.increment() : clock.perMove();
        Duration likely = Duration.ofSeconds(clock.initial() + USUAL_MOVES * each);
        return grace.multipliedBy(likely.compareTo(CLASSICAL) >= 0 ? 5 : likely.compareTo(RAPID) >= 0 ? 2 : 1);
    }
}
