package dev.parlour.cli.newgame;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes the project of a new game, and says how to build and play it. */
@Command(name = "new-game", description = "Writes a project with a small game, for you to change into your own.")
public final class NewGameCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "NAME",
            description = "The folder to make, which also names the game: my-game, \"My Game\" or games/my_game.")
    private String name = "";

    @Option(names = "--id", paramLabel = "ID", description = "The game's id. Default: from NAME, as in my-game.")
    private @Nullable String id;

    @Option(names = "--package", paramLabel = "PACKAGE", description = "The Java package. Default: com.example.mygame.")
    private @Nullable String javaPackage;

    private final Terminal terminal;
    private final Path home;

    public NewGameCommand(Terminal terminal, Path home) {
        this.terminal = terminal;
        this.home = home;
    }

    @Override
    public Integer call() {
        Path folder = folder();
        String lastName = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
        GameNames names = GameNames.of(lastName, id, javaPackage);
        try {
            ProjectFolder.create(folder, ProjectTemplate.files(names));
        } catch (IOException e) {
            throw CommandFailure.failed("The project cannot be written to " + folder + " (" + e + ").");
        }
        terminal.say("Wrote " + names.title() + " to " + folder + ". Build it and serve it:");
        terminal.say("");
        terminal.say("  " + NextCommands.build(folder));
        terminal.say("  " + NextCommands.serve(folder, names.id()));
        terminal.say("");
        terminal.say("Then play it at http://localhost:8080. " + folder.resolve("README.md") + " says what to change.");
        return ExitCode.OK;
    }

    private Path folder() {
        CommandFailure.require(!name.isBlank(), "Give the game a name, as in: parlour new-game my-game");
        CommandFailure.require(
                name.strip().chars().noneMatch(Character::isISOControl), "A name cannot hold control characters.");
        try {
            // A shell does not expand the tilde in "~/My Game".
            Path typed = Path.of(name.strip());
            return typed.startsWith("~") ? home.resolve(Path.of("~").relativize(typed)) : typed;
        } catch (InvalidPathException e) {
            throw CommandFailure.wrongUsage(name + " cannot be a folder's name here: " + e.getReason() + ".");
        }
    }
}
