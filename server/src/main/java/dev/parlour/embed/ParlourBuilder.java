package dev.parlour.embed;

import dev.parlour.game.Game;
import dev.parlour.match.Catalog;
import dev.parlour.plugin.BadPluginException;
import dev.parlour.plugin.Plugins;
import dev.parlour.server.CannotStartException;
import dev.parlour.server.Server;
import dev.parlour.server.admin.AdminToken;
import dev.parlour.server.options.ServeOptions;
import dev.parlour.server.store.CannotOpenStoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;

/** The settings of an embedded server. It reads no environment variables. Of two values for a setting, the later counts. */
public final class ParlourBuilder {
    private final List<Game<?, ?, ?, ?>> games = new ArrayList<>();
    private final List<String> flags = new ArrayList<>(List.of("--port=0"));

    ParlourBuilder() {}

    /**
     * Adds a game, or a further version of its rules. The server then offers only the games that were added, unless
     * {@link #offer} says otherwise. The game takes the place of an installed one with its id.
     */
    public ParlourBuilder game(Game<?, ?, ?, ?> game) {
        games.add(game);
        return this;
    }

    /** Offers the games with these ids, in this order, and no others. They may be added, built in or plugins. */
    public ParlourBuilder offer(String... ids) {
        return options("--games=" + String.join(",", ids));
    }

    /** Listens on this port; 0 takes a free one. */
    public ParlourBuilder port(int port) {
        return options("--port=" + port);
    }

    /** Keeps everything in SQLite, in this folder, which is made if it is absent. */
    public ParlourBuilder dataFolder(Path folder) {
        return options("--data=" + folder);
    }

    /** Keeps everything in PostgreSQL, at a URL like {@code jdbc:postgresql://HOST/DATABASE?user=NAME}. */
    public ParlourBuilder postgres(String jdbcUrl) {
        return options("--db=" + jdbcUrl);
    }

    /** Sets any options of {@code parlour serve}, such as {@code "--bind=0.0.0.0"} or {@code "--bot-delay=0"}. */
    public ParlourBuilder options(String... serveOptions) {
        flags.addAll(List.of(serveOptions));
        return this;
    }

    /**
     * Starts a server, and returns once it takes players.
     *
     * @throws IllegalArgumentException if an option is unknown or wrong, or two stores are given
     * @throws StartFailedException if the port, the store, a file or a game cannot be used
     */
    public Parlour start() {
        ServeOptions options = parse();
        try {
            Catalog own = new Catalog(games);
            if (options.games.isEmpty()) {
                own.games().forEach(rules -> options.games.add(rules.id()));
            }
            Catalog installed = own.and(Plugins.catalog(options.plugins));
            Optional<Path> tokenFile = options.adminTokenFile();
            return tokenFile.isPresent()
                    ? start(options, installed, tokenFile.get())
                    : startWithTemporaryToken(options, installed);
        } catch (CannotStartException | CannotOpenStoreException | BadPluginException | IOException e) {
            throw new StartFailedException(e);
        }
    }

    private ServeOptions parse() {
        ServeOptions options = new ServeOptions();
        try {
            ServeOptions.parser(options, Map.of())
                    .setOverwrittenOptionsAllowed(true)
                    .parseArgs(flags.toArray(String[]::new));
        } catch (CommandLine.ParameterException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        options.memory |= !options.namesAStore();
        Optional<String> conflict = options.conflict();
        if (conflict.isPresent()) {
            throw new IllegalArgumentException(conflict.get());
        }
        return options;
    }

    /** With no data folder to keep an admin token in, each start makes a new one. */
    private static Parlour startWithTemporaryToken(ServeOptions options, Catalog installed) throws IOException {
        Path folder = Files.createTempDirectory("parlour");
        Path tokenFile = folder.resolve("admin-token");
        options.operator.adminTokenFile = tokenFile;
        try {
            return start(options, installed, tokenFile);
        } finally {
            Files.deleteIfExists(tokenFile);
            Files.delete(folder);
        }
    }

    private static Parlour start(ServeOptions options, Catalog installed, Path tokenFile) throws IOException {
        Server server = Server.start(options, installed);
        try {
            return new Parlour(server, AdminToken.read(tokenFile));
        } catch (IOException e) {
            server.close();
            throw e;
        }
    }
}
