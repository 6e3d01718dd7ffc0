package dev.parlour.server.options;

import dev.parlour.server.room.Timeouts;
import picocli.CommandLine.Option;

/** The options of {@code serve} that say when slow clients are dropped, and when rooms and guests expire. */
public final class TimeoutOptions {
    @Option(
            names = "--max-unread",
            paramLabel = "MIB",
            converter = WholeNumber.UnderAMillion.class,
            description = "Memory for messages that clients have not read, in all (default: ${DEFAULT-VALUE}).")
    public int maxUnread = 64;

    @Option(
            names = "--stall",
            paramLabel = "SECONDS",
            converter = WholeNumber.UnderAMillion.class,
            description = "How long a client may take over reading one message (default: ${DEFAULT-VALUE}).")
    public int stall = 30;

    @Option(
            names = "--guest-days",
            paramLabel = "DAYS",
            converter = WholeNumber.UnderAMillion.class,
            description = "How long a guest with no game is kept after their last visit (default: ${DEFAULT-VALUE}).")
    public int guestDays = 30;

    @Option(
            names = "--room-hours",
            paramLabel = "HOURS",
            converter = WholeNumber.UnderAMillion.class,
            description = "How long a room waits to fill, or for a move against a bot (default: ${DEFAULT-VALUE}).")
    int roomHours = (int) Timeouts.DAY.toHours();

    @Option(
            names = "--world-days",
            paramLabel = "DAYS",
            converter = WholeNumber.UnderAMillion.class,
            description = "How long a shared world lasts after its last move (default: ${DEFAULT-VALUE}).")
    int worldDays = (int) Timeouts.WEEK.toDays();
}
