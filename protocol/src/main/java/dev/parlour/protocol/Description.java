package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The description of a game with one set of options: the response of {@code /api/games/GAME}.
 *
 * @param options with the defaults filled in
 * @param details the game's own record, if it has anything more to say
 * @param minSeats the fewest that play, where {@code seats} is the most
 * @param teams by seat, in a game of teams
 */
public record Description(
        String game,
        Payload options,
        int seats,
        @Nullable Payload details,
        @Nullable Integer minSeats,
        @Nullable List<Integer> teams) {
    /** Makes a description with no range of seats and no teams. */
    public Description(String game, Payload options, int seats, @Nullable Payload details) {
        this(game, options, seats, details, null, null);
    }
}
