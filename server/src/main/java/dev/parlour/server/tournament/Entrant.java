package dev.parlour.server.tournament;

import dev.parlour.protocol.Player;
import dev.parlour.server.room.SeatedPlayer;

/**
 * A player in a tournament.
 *
 * @param number from 1, in the order of entry
 * @param seated the player under their present name, with the rating that they had when they entered
 */
public record Entrant(int number, SeatedPlayer seated, boolean withdrawn) {
    public String id() {
        return seated.id();
    }

    public Player player() {
        return seated.player();
    }
}
