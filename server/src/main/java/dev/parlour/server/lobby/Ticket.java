package dev.parlour.server.lobby;

import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.SeatedPlayer;
import java.util.Objects;

/** A place in the queue. */
record Ticket(SeatedPlayer player, Peer peer, GameTerms terms, long since) {
    int rating() {
        return Objects.requireNonNullElse(player.rating(), 0);
    }
}
