package dev.parlour.server.room;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.TimeControl;
import org.jspecify.annotations.Nullable;

/** What is played, and how: the things that players must agree on. The options have their defaults filled in. */
public record GameTerms(
        String game, int version, Payload options, @Nullable TimeControl clock, boolean rated) {
    private static final int HOUR = 3600;

    /** With an hour or more on the clock, people may come and go. */
    public boolean correspondence() {
        return clock != null && clock.initial() >= HOUR;
    }

    /** Gives the same terms for a game that changes no ratings. */
    public GameTerms unrated() {
        return new GameTerms(game, version, options, clock, false);
    }
}
