package dev.parlour.server.cluster;

import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.time.TimeSource;

/** A request from a node to the queue. Its names are wire format, as those of {@link NodeMessage} are. */
sealed interface QueueRequest {
    record Ticket(SeatedPlayer entrant, PeerId peer, GameTerms terms, int seats) implements QueueRequest {}

    record Unqueue(String playerId, PeerId peer) implements QueueRequest {}

    record Forget(String playerId, PeerId peer) implements QueueRequest {}

    /** The last game's end travels as a date, since the game clocks of two nodes may have been stopped for different times. */
    record Rematch(RemoteRoomSpec seats, long endedAt) implements QueueRequest {
        static Rematch of(RemoteRoomSpec seats, long reading, TimeSource clock) {
            return new Rematch(seats, clock.date() - (clock.millis() - reading));
        }

        /** Gives the last game's end as a reading of this clock. */
        long endedOn(TimeSource clock) {
            return clock.millis() - (clock.date() - endedAt);
        }
    }

    /** Makes the queue drop this node's tickets. The current ones follow. */
    record Refill() implements QueueRequest {}

    /** The node's heartbeat. */
    record Pulse() implements QueueRequest {}
}
