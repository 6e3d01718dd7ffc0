package dev.parlour.plugin;

import dev.parlour.game.Game;
import dev.parlour.match.Catalog;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.jar.JarFile;

/** One jar of games. It gets a class loader of its own, so that two jars may bundle different copies of a library. */
record PluginJar(Path file) {

    /** Makes the jar's games, and checks that each can be listed. Their loader stays open for as long as they live. */
    List<Game<?, ?, ?, ?>> games() {
        List<Game<?, ?, ?, ?>> games;
        try {
            ClassLoader loader = open();
            games = Catalog.load(loader).stream()
                    .filter(game -> loader.equals(game.getClass().getClassLoader()))
                    .toList();
            new Catalog(games).games().forEach(rules -> rules.seats(rules.options(null)));
        } catch (IOException e) {
            throw fault("cannot be read as a jar (" + e.getMessage() + ")");
        } catch (ServiceConfigurationError | LinkageError | AssertionError | RuntimeException e) {
            throw fault(explain(e));
        }
        if (games.isEmpty()) {
            throw fault("holds no game. Name the game's class in META-INF/services/" + Game.class.getName());
        }
        return games;
    }

    private ClassLoader open() throws IOException {
        // A class loader would take a damaged jar for an empty one.
        new JarFile(file.toFile()).close();
        return new URLClassLoader(new URL[] {file.toUri().toURL()}, Game.class.getClassLoader());
    }

    private static String explain(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause instanceof UnsupportedClassVersionError
                ? "was built for a later Java than this one. Build it with --release "
                        + Runtime.version().feature()
                : "has a game that fails to load (" + cause + ")";
    }

    private BadPluginException fault(String what) {
        return new BadPluginException("The plugin " + file + " " + what + ".");
    }
}
