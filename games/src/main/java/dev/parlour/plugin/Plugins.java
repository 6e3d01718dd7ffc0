package dev.parlour.plugin;

import dev.parlour.game.Game;
import dev.parlour.match.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds the games of a folder's jars to those that are built in. */
public final class Plugins {
    private Plugins() {}

    /**
     * Gives the built-in games, and after them those of each jar in the folder, if there is one. All versions of a
     * game must come from one jar, so that none can take over another's rooms and ratings.
     *
     * @throws BadPluginException at the first jar that cannot be used
     */
    public static Catalog catalog(@Nullable Path folder) {
        List<Game<?, ?, ?, ?>> games =
                new ArrayList<>(Catalog.load(Thread.currentThread().getContextClassLoader()));
        Map<String, String> owners = new HashMap<>();
        games.forEach(game -> owners.put(game.about().id(), "Parlour itself"));
        for (Path jar : folder == null ? List.<Path>of() : jarsIn(folder)) {
            for (Game<?, ?, ?, ?> game : new PluginJar(jar).games()) {
                String id = game.about().id();
                String owner = owners.computeIfAbsent(id, unclaimed -> jar.toString());
                if (!owner.equals(jar.toString())) {
                    throw new BadPluginException(
                            "Two games have the id %s: one in %s and one in %s.".formatted(id, owner, jar));
                }
                games.add(game);
            }
        }
        return new Catalog(games);
    }

    private static List<Path> jarsIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadPluginException(
                    "There is no folder " + folder + ". Give --plugins the folder that holds the jars.");
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Plugins::isJar).sorted().toList();
        } catch (IOException e) {
            throw new BadPluginException("The plugin folder " + folder + " cannot be read (" + e + ").");
        }
    }

    /** Hidden files are passed over, since macOS leaves a {@code ._name.jar} beside each jar that it copies. */
    private static boolean isJar(Path file) {
        String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".jar") && !name.startsWith(".");
    }
}
