package dev.parlour.server.room;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room's state at a checkpoint, apart from the game's own state. It is part of the stored format. It holds no
 * clocks or timers, because a game that has snapshots takes neither.
 *
 * @param changes what {@code seq} counts besides ticks
 * @param historyEnd the count of entries that are kept for the replay, once the history has reached its cap
 * @param systemInputBytes what the entries of ticks with inputs and of changes of players take
 */
public record RoomSnapshot(
        List<Seat> seats,
        List<Integer> drawOffers,
        long changes,
        long waitingSince,
        long lastMoved,
        long notedTicks,
        JournalEntry.@Nullable Ended ended,
        @Nullable Integer historyEnd,
        @Nullable Long systemInputBytes) {

    /** A seat, which is free if it has no entrant. */
    public record Seat(
            @Nullable SeatedPlayer entrant,
            long turnBegan,
            MoveTotals moves,
            @Nullable String forfeited) {}

    public RoomSnapshot with(List<Seat> others) {
        return new RoomSnapshot(
                others, drawOffers, changes, waitingSince, lastMoved, notedTicks, ended, historyEnd, systemInputBytes);
    }
}
