package dev.parlour.cli.options;

import dev.parlour.cli.games.GameUis;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The option by which a game's bots come in finer steps than the three levels. */
public final class BotStrengths {
    public static final String OPTION = "strength";

    private BotStrengths() {}

    /** Returns how many steps a game has, counted from 1, or 0 if it has no such option. */
    public static int steps(GameInfo game) {
        return GameUis.dialogue(game.id()).strengths();
    }

    /** Returns the level to ask for along with the strength in these options, if they have one. */
    public static Optional<Level> nearestLevel(GameInfo game, Payload options) {
        int strength = options.json().path(OPTION).asInt(0);
        return steps(game) == 0 || strength == 0
                ? Optional.empty()
                : Optional.of(game.bots()
                        .get(Math.round((strength - 1f) * (game.bots().size() - 1) / (steps(game) - 1))));
    }

    /** Describes a step for a menu. */
    public static String label(GameInfo game, int strength) {
        return "Strength " + strength + (strength == 1 ? " (weakest)" : strength == steps(game) ? " (strongest)" : "");
    }

    /** Leaves the strength out. It means nothing between people, and would keep their game from being rated. */
    public static Payload betweenPeople(GameInfo game, Payload options) {
        if (steps(game) == 0) {
            return options;
        }
        Map<String, Object> others = new LinkedHashMap<>();
        options.json().forEachEntry(others::put);
        others.remove(OPTION);
        return Payload.of(others);
    }
}
