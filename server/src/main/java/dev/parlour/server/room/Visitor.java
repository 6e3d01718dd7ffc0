package dev.parlour.server.room;

import dev.parlour.match.Rules;
import dev.parlour.protocol.Player;
import dev.parlour.server.rating.Rating;
import java.util.Map;

/** A player on the way to a seat, with their rating in each game that they have played for one. */
public record Visitor(Player player, Map<String, Integer> ratings) {

    /** Nobody has a rating in a shared world. */
    public Entrant entering(Rules game) {
        return new Entrant(
                player, null, game.info().dropIn() ? null : ratings.getOrDefault(game.id(), Rating.UNPROVEN.shown()));
    }
}
