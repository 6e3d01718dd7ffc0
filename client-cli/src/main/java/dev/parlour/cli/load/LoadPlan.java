package dev.parlour.cli.load;

import dev.parlour.client.ServerAddress;
import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a load test.
 *
 * @param create the request that opens each room
 * @param rate moves a second in all, or null for as many as the server will take
 */
public record LoadPlan(
        ServerAddress server,
        Rules rules,
        ClientMessage.Create create,
        int rooms,
        @Nullable Double rate,
        int seconds) {
    /** Counts the connections of one room, whose other seats are the server's bots. */
    int players() {
        return create.bot() != null ? 1 : rules.seats(rules.options(create.options()));
    }

    /** Returns the nanoseconds from one of a room's moves to its next. */
    long interval() {
        return rate == null ? 0 : (long) (rooms * 1e9 / rate);
    }
}
