package dev.parlour.cli.options;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.match.Catalog;
import dev.parlour.plugin.BadPluginException;
import dev.parlour.plugin.Plugins;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that run a game's rules themselves. */
public final class PluginOptions {
    @Option(names = "--plugins", paramLabel = "DIR", description = "A folder of jars with further games.")
    private @Nullable Path folder;

    /** Loads the built-in games and the folder's, afresh at each call. */
    public Catalog catalog() {
        try {
            return Plugins.catalog(folder);
        } catch (BadPluginException e) {
            throw CommandFailure.wrongUsage(String.valueOf(e.getMessage()));
        }
    }
}
