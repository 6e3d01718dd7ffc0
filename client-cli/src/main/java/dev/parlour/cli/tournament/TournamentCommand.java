package dev.parlour.cli.tournament;

import dev.parlour.cli.console.Terminal;
import java.nio.file.Path;
import picocli.CommandLine.Command;

/** The {@code tournament} command, which only holds its subcommands. */
@Command(
        name = "tournament",
        description = "Creates, runs and shows tournaments.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            CreateCommand.class,
            CreatorCommand.AddBot.class,
            CreatorCommand.Remove.class,
            CreatorCommand.Start.class,
            CreatorCommand.Cancel.class,
            ShowCommand.class,
            ListCommand.class
        },
        footer = "%nTo enter one: parlour play --tournament CODE, or parlour bot --tournament CODE.")
public final class TournamentCommand {
    private final Terminal terminal;
    private final Path config;

    public TournamentCommand(Terminal terminal, Path config) {
        this.terminal = terminal;
        this.config = config;
    }

    Terminal terminal() {
        return terminal;
    }

    /** Returns the folder of the saved players. */
    Path config() {
        return config;
    }
}
