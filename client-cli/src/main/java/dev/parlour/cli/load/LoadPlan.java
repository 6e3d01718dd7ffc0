package dev.parlour.cli.load;

import dev.parlour.client.ServerAddress;
import dev.parlour.game.Sitter;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a load test.
 *
 * @param create the request that opens each room
 * @param rate moves or inputs a second in all, or null for as many moves as the server takes, or an input at each tick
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

    /** Returns the rate at which a match ticks from its start, which is 0 in a game of turns. */
    int ticksPerSecond() {
        if (!rules.ticks()) {
            return 0;
        }
        Payload options = rules.options(create.options());
        List<Sitter> sitters = Collections.nCopies(rules.seats(options), new Sitter("Bot", true));
        return rules.start(options, sitters, new Seed("00".repeat(32))).ticksPerSecond();
    }

    /** Returns the nanoseconds from one of a room's moves to its next. */
    long interval() {
        return rate == null ? 0 : (long) (rooms * 1e9 / rate);
    }
}
