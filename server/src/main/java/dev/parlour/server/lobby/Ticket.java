package dev.parlour.server.lobby;

import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.SeatedPlayer;
import java.util.Objects;

/** A place in the queue. */
record Ticket(SeatedPlayer player, Peer peer, GameRequest request, long since) {
    GameTerms terms() {
        return request.terms();
    }

    int rating() {
        return Objects.requireNonNullElse(player.rating(), 0);
    }

    /** Says whether the player is a program. */
    boolean isBot() {
        return player.player().bot();
    }

    boolean acceptsBots() {
        return request.bot() != null;
    }
}
