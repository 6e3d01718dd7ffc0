package dev.parlour.server.room;

import dev.parlour.protocol.Player;
import java.util.Map;

/** A player on the way to a seat, with their rating in each game that they have played for one. */
public record Visitor(Player player, Map<String, Integer> ratings) {
    /** The rating of someone who has not yet played. */
    public static final int UNPROVEN = 1500;

    public Entrant entering(String game) {
        return new Entrant(player, null, ratings.getOrDefault(game, UNPROVEN));
    }
}
