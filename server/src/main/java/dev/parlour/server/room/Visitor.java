package dev.parlour.server.room;

import dev.parlour.protocol.Player;
import dev.parlour.server.rating.Rating;
import java.util.Map;

/** A player on the way to a seat, with their rating in each game that they have played for one. */
public record Visitor(Player player, Map<String, Integer> ratings) {

    public Entrant entering(String game) {
        return new Entrant(player, null, ratings.getOrDefault(game, Rating.UNPROVEN.shown()));
    }
}
