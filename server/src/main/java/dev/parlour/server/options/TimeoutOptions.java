package dev.parlour.server.options;

import dev.parlour.server.room.Timeouts;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of {@code serve} that say when it lets go of clients, rooms and guests. */
public final class TimeoutOptions {
    @Option(
            names = "--max-unread",
            paramLabel = "MIB",
            converter = Positive.class,
            description = "Memory for messages that clients have not read, in all (default: ${DEFAULT-VALUE}).")
    public long maxUnread = 64;

    @Option(
            names = "--stall",
            paramLabel = "SECONDS",
            converter = Positive.class,
            description = "How long a client may take over reading one message (default: ${DEFAULT-VALUE}).")
    public long stall = 30;

    @Option(
            names = "--guest-days",
            paramLabel = "DAYS",
            converter = Positive.class,
            description = "How long a guest with no game is kept after their last visit (default: ${DEFAULT-VALUE}).")
    public long guestDays = 30;

    @Option(
            names = "--room-hours",
            paramLabel = "HOURS",
            converter = Positive.class,
            description = "How long a room waits to fill, or for a move against a bot (default: ${DEFAULT-VALUE}).")
    long roomHours = Timeouts.DAY.toHours();

    @Option(
            names = "--world-days",
            paramLabel = "DAYS",
            converter = Positive.class,
            description = "How long a shared world lasts after its last move (default: ${DEFAULT-VALUE}).")
    long worldDays = Timeouts.WEEK.toDays();

    static final class Positive implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            if (!text.matches("\\d{1,6}") || Integer.parseInt(text) == 0) {
                throw new TypeConversionException("'" + text + "' is not a whole number from 1 to 999999");
            }
            return Long.parseLong(text);
        }
    }
}
