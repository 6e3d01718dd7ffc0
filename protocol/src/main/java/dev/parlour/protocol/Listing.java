package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room in a list.
 *
 * @param date when it opened, in milliseconds since 1970
 * @param players by seat, with null for a free one
 * @param result once it is over
 * @param seat in a player's own list of games, that player's seat
 */
public record Listing(
        String room,
        String game,
        Payload options,
        @Nullable TimeControl clock,
        boolean rated,
        RoomStatus status,
        long date,
        List<@Nullable Participant> players,
        @Nullable Result result,
        @Nullable Integer seat) {

    /** Makes a listing that is in no player's own list. */
    public Listing(
            String room,
            String game,
            Payload options,
            @Nullable TimeControl clock,
            boolean rated,
            RoomStatus status,
            long date,
            List<@Nullable Participant> players,
            @Nullable Result result) {
        this(room, game, options, clock, rated, status, date, players, result, null);
    }
}
