package dev.parlour.match;

import dev.parlour.game.Game;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * The installed games, each in every version of its rules.
 * The first release's manual names this class, so it keeps its name.
 */
public final class Catalog {
    private record GameVersion(String id, int version) {}

    private final Map<GameVersion, Rules> versions = new LinkedHashMap<>();
    private final Map<String, Rules> newest = new LinkedHashMap<>();

    /** Lists these games, in this order. */
    public Catalog(List<? extends Game<?, ?, ?, ?>> games) {
        games.forEach(game -> add(Rules.of(game)));
    }

    private void add(Rules rules) {
        if (versions.put(new GameVersion(rules.id(), rules.version()), rules) != null) {
            throw new IllegalArgumentException("Two games have the id " + rules.id() + " and the same version.");
        }
        newest.merge(rules.id(), rules, (a, b) -> a.version() > b.version() ? a : b);
    }

    /** Gives these games and then the other catalog's, except those whose id is already here. */
    public Catalog and(Catalog other) {
        Catalog both = new Catalog(List.of());
        versions.values().forEach(both::add);
        other.versions.values().stream()
                .filter(rules -> !newest.containsKey(rules.id()))
                .forEach(both::add);
        return both;
    }

    /** Gives only these games, in this order, each with all the versions that are here. */
    public Catalog only(List<Rules> games) {
        Catalog picked = new Catalog(List.of());
        games.stream()
                .map(Rules::id)
                .distinct()
                .flatMap(id ->
                        versions.values().stream().filter(rules -> rules.id().equals(id)))
                .forEach(picked::add);
        return picked;
    }

    /** Finds the games that are registered with {@link ServiceLoader}. */
    public static Catalog installed() {
        List<Game<?, ?, ?, ?>> games = new ArrayList<>();
        ServiceLoader.load(Game.class).forEach(games::add);
        return new Catalog(games);
    }

    /** Creates the games that a class loader or its parents register with {@link ServiceLoader}. */
    public static List<Game<?, ?, ?, ?>> load(ClassLoader loader) {
        List<Game<?, ?, ?, ?>> games = new ArrayList<>();
        ServiceLoader.load(Game.class, loader).forEach(games::add);
        return games;
    }

    /** Gives the newest rules of each game. */
    public List<Rules> games() {
        return List.copyOf(newest.values());
    }

    /** Gives the games' ids, for a message that lists them. */
    public String ids() {
        return String.join(", ", newest.keySet());
    }

    /** Finds the rules for a new game, by an id in any letter case. */
    public Optional<Rules> find(String id) {
        return Optional.ofNullable(newest.get(id.strip().toLowerCase(Locale.ROOT)));
    }

    /** Finds the rules under which a stored game began. */
    public Optional<Rules> find(String id, int version) {
        return Optional.ofNullable(versions.get(new GameVersion(id, version)));
    }
}
