package dev.parlour.server.room;

import dev.parlour.match.Rules;
import dev.parlour.protocol.Player;
import dev.parlour.server.rating.Rating;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A player on the way to a seat, with their rating in each game that they have played for one.
 *
 * @param provisional the games in which that rating is provisional; null from a node of the first release
 */
public record JoiningPlayer(
        Player player,
        Map<String, Integer> ratings,
        @Nullable Set<String> provisional) {

    /** Makes a joining player none of whose ratings is provisional. */
    public JoiningPlayer(Player player, Map<String, Integer> ratings) {
        this(player, ratings, Set.of());
    }

    /** Makes a joining player from their ratings as they stand now, by game. */
    public static JoiningPlayer of(Player player, Map<String, Rating> ratings) {
        Map<String, Integer> shown = new HashMap<>();
        Set<String> provisional = new HashSet<>();
        ratings.forEach((game, rating) -> {
            shown.put(game, rating.shown());
            if (rating.isProvisional()) {
                provisional.add(game);
            }
        });
        return new JoiningPlayer(player, shown, provisional);
    }

    /** Nobody has a rating in a shared world. */
    public SeatedPlayer seatedIn(Rules game) {
        if (game.info().dropIn()) {
            return new SeatedPlayer(player, null, null);
        }
        Integer rating = ratings.get(game.id());
        if (rating == null) {
            return new SeatedPlayer(player, null, Rating.INITIAL.shown(), true);
        }
        boolean unproven = provisional != null && provisional.contains(game.id());
        return new SeatedPlayer(player, null, rating, unproven ? true : null);
    }
}
