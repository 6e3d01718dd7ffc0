package dev.parlour.server;

import dev.parlour.server.transport.Outboxes;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of {@code serve} that say when it lets go of clients, rooms and guests. */
final class Upkeep {
    @Option(
            names = "--max-unread",
            paramLabel = "MIB",
            converter = Positive.class,
            description = "Memory for messages that clients have not read, in all (default: ${DEFAULT-VALUE}).")
    int maxUnread = 64;

    @Option(
            names = "--stall",
            paramLabel = "SECONDS",
            converter = Positive.class,
            description = "How long a client may take over reading one message (default: ${DEFAULT-VALUE}).")
    int stall = 30;

    Outboxes outboxes() {
        return new Outboxes((long) maxUnread << 20, stall);
    }

    static final class Positive implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("\\d{1,6}") || Integer.parseInt(text) == 0) {
                throw new TypeConversionException("'" + text + "' is not a whole number from 1 to 999999");
            }
            return Integer.parseInt(text);
        }
    }
}
