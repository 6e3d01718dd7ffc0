package dev.parlour.server.cluster;

import dev.parlour.protocol.Level;
import dev.parlour.server.lobby.GameRequest;
import dev.parlour.server.lobby.TableLayout;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.time.TimeSource;
import org.jspecify.annotations.Nullable;

/** A request from a node to the queue. Its names are wire format, as those of {@link NodeMessage} are. */
sealed interface QueueRequest {
    /** A place in the queue. The first release sends and reads only {@code seats}, and no {@code layout}. */
    record Ticket(
            SeatedPlayer entrant,
            PeerId peer,
            GameTerms terms,
            int seats,
            @Nullable TableLayout layout,
            @Nullable Level bot)
            implements QueueRequest {
        static Ticket of(SeatedPlayer entrant, PeerId peer, GameRequest request) {
            return new Ticket(
                    entrant, peer, request.terms(), request.layout().seats(), request.layout(), request.bot());
        }

        GameRequest toRequest() {
            return new GameRequest(terms, layout != null ? layout : TableLayout.fixed(seats), bot);
        }
    }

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
