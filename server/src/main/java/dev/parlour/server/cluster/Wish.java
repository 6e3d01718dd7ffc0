package dev.parlour.server.cluster;

import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Terms;

/** What a node tells the queue. */
sealed interface Wish {
    record Ticket(Entrant entrant, PeerId peer, Terms terms, int seats) implements Wish {}

    record Unqueue(String playerId, PeerId peer) implements Wish {}

    record Forget(String playerId, PeerId peer) implements Wish {}

    record Rematch(Seats seats, long endedAt) implements Wish {}

    /** The node begins afresh: its tickets follow. */
    record Refill() implements Wish {}

    /** The node is still there. */
    record Pulse() implements Wish {}
}
