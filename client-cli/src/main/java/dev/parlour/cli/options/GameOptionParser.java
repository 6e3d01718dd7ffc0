package dev.parlour.cli.options;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Payload;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Parses the game ids and options that people type. */
public final class GameOptionParser {

    private GameOptionParser() {}

    /**
     * Returns only the options that were typed, normalised by the game's rules if they are installed.
     *
     * @throws dev.parlour.protocol.BadJsonException if those rules refuse them
     */
    public static Payload read(GameInfo game, Map<String, String> typed) {
        Map<String, Object> fields = new LinkedHashMap<>();
        Optional<Rules> rules = Catalog.installed().find(game.id());
        if (rules.isPresent()) {
            rules.get().typedOptions(typed).json().forEachEntry((name, field) -> {
                if (typed.keySet().stream().map(String::strip).anyMatch(name::equalsIgnoreCase)) {
                    fields.put(name, field);
                }
            });
        } else {
            JsonNode defaults = game.options().json();
            typed.forEach((name, text) -> fields.put(
                    name.strip(),
                    defaults.path(name.strip()).isString() ? text.strip() : Payload.scalar(text.strip())));
        }
        return Payload.of(fields);
    }

    /** Finds a game's rules by its id, or stops the command. */
    public static Rules rules(Catalog catalog, String typed) {
        return catalog.find(game(catalog.games().stream().map(Rules::info).toList(), typed)
                        .id())
                .orElseThrow();
    }

    /** Finds a game by its id, or stops the command. */
    public static GameInfo game(List<GameInfo> games, String typed) {
        List<String> ids = games.stream().map(GameInfo::id).toList();
        return games.stream()
                .filter(game -> game.id().equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> CommandFailure.wrongUsage(
                        "There is no game '" + typed + "'. The games are: " + String.join(", ", ids) + "."));
    }
}
