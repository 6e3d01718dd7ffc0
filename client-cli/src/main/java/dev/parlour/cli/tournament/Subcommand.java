package dev.parlour.cli.tournament;

import dev.parlour.cli.console.Terminal;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParentCommand;

/** A subcommand of {@code tournament}. Picocli makes it, so it gets the terminal from its parent. */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable TournamentCommand parent;

    /** Does the work, and throws if it fails. */
    abstract void run() throws InterruptedException;

    @Override
    public final Integer call() throws InterruptedException {
        run();
        return ExitCode.OK;
    }

    final Terminal terminal() {
        return Objects.requireNonNull(parent).terminal();
    }

    final Path config() {
        return Objects.requireNonNull(parent).config();
    }
}
