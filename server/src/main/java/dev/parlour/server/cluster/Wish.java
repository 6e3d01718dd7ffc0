package dev.parlour.server.cluster;

import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Terms;
import dev.parlour.server.time.Time;

/** What a node tells the queue. */
sealed interface Wish {
    record Ticket(Entrant entrant, PeerId peer, Terms terms, int seats) implements Wish {}

    record Unqueue(String playerId, PeerId peer) implements Wish {}

    record Forget(String playerId, PeerId peer) implements Wish {}

    /** The last game's end travels as a date, since the game clocks of two nodes may have been stopped for different times. */
    record Rematch(Seats seats, long endedAt) implements Wish {
        static Rematch of(Seats seats, long reading, Time clock) {
            return new Rematch(seats, clock.date() - (clock.millis() - reading));
        }

        /** Gives the last game's end as a reading of this clock. */
        long endedOn(Time clock) {
            return clock.millis() - (clock.date() - endedAt);
        }
    }

    /** The node begins afresh: its tickets follow. */
    record Refill() implements Wish {}

    /** The node is still there. */
    record Pulse() implements Wish {}
}
