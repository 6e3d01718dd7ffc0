package dev.parlour.protocol;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game that a server offers.
 *
 * @param options the default options
 * @param choices for each option that takes one of a few words, those words
 * @param bots the levels at which the server can play it
 * @param dropIn whether it is a shared world, which starts at once and which people join and leave as they like
 * @param rules how to play, in plain text; given over HTTP and left out of {@code welcome}
 * @param seats the most that play, with the default options
 * @param minSeats the fewest that play, with the default options
 * @param realTime true if players steer with {@code input} while the game ticks
 * @param afterForfeit how a game of more than two goes on without a player; null if a forfeit ends it
 */
public record GameInfo(
        String id,
        String title,
        Payload options,
        Map<String, List<String>> choices,
        List<Level> bots,
        boolean dropIn,
        @Nullable String rules,
        @Nullable Integer seats,
        @Nullable Integer minSeats,
        @Nullable Boolean realTime,
        @Nullable AfterForfeit afterForfeit) {

    /** What becomes of the seat of a player who resigns, runs out of time or stays away. */
    public enum AfterForfeit {
        /** It is out, and the others play on. */
        OUT,
        /** A bot plays it. */
        STAND_IN
    }

    /** Makes the description of a game that tells nothing of its seats. */
    public GameInfo(
            String id,
            String title,
            Payload options,
            Map<String, List<String>> choices,
            List<Level> bots,
            boolean dropIn,
            @Nullable String rules) {
        this(id, title, options, choices, bots, dropIn, rules, null, null, null, null);
    }

    /** Gives the short form that {@code welcome} carries. */
    public GameInfo withoutRules() {
        return new GameInfo(id, title, options, choices, bots, dropIn, null, seats, minSeats, realTime, afterForfeit);
    }
}
