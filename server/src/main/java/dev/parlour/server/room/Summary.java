package dev.parlour.server.room;

import dev.parlour.protocol.RoomStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What lists and logs need to know of a room, so that they need not fold its journal.
 *
 * @param seats by seat, with null for a free one
 * @param started false for a room that ended before it filled, which leaves no record
 */
public record Summary(
        Entry.Opened opened,
        RoomStatus status,
        boolean started,
        List<@Nullable Entrant> seats,
        int moves,
        Entry.@Nullable Ended ended) {}
