package dev.parlour.server.lobby;

import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.Terms;
import java.util.Objects;

/** A place in the queue. */
record Ticket(Entrant entrant, Peer peer, Terms terms, long since) {
    int rating() {
        return Objects.requireNonNullElse(entrant.rating(), 0);
    }
}
