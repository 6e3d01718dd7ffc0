package dev.parlour.cli;

import dev.parlour.cli.admin.AdminCommand;
import dev.parlour.cli.arena.ArenaCommand;
import dev.parlour.cli.bot.BotCommand;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.games.chess.ChessToolsCommand;
import dev.parlour.cli.games.life.LifeToolsCommand;
import dev.parlour.cli.load.LoadCommand;
import dev.parlour.cli.local.IdentityFiles;
import dev.parlour.cli.local.TrustedCertificate;
import dev.parlour.cli.newgame.NewGameCommand;
import dev.parlour.cli.options.ClockParser;
import dev.parlour.cli.options.GameOptions;
import dev.parlour.cli.play.PlayCommand;
import dev.parlour.cli.replay.ReplayCommand;
import dev.parlour.cli.tournament.TournamentCommand;
import dev.parlour.client.ClientException;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.TimeControl;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javax.net.ssl.SSLContext;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The entry point of the client's jar. */
@Command(
        name = "parlour",
        description = "Plays games on a Parlour server.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nTo run a server: parlour serve (which is the server's jar; see serve --help).",
            "Exit status: 0 done, 1 failed, 2 wrong usage or unreadable input."
        })
public final class Main {
    private Main() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] args) {
        Path config = IdentityFiles.configFolder(System.getenv(), System.getProperty("os.name"), home());
        Terminal terminal = Terminal.system();
        String trusted = System.getenv().getOrDefault("PARLOUR_TRUST", "").strip();
        try {
            if (!trusted.isEmpty()) {
                SSLContext.setDefault(TrustedCertificate.only(Path.of(trusted)));
            }
        } catch (IOException | GeneralSecurityException e) {
            terminal.report("PARLOUR_TRUST names " + trusted + ", which is not a readable file of PEM certificates.");
            System.exit(ExitCode.USAGE);
        }
        int status = run(terminal, config, args);
        terminal.release();
        System.exit(status);
    }

    private static Path home() {
        return Path.of(Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
    }

    public static int run(Terminal terminal, Path config, String... args) {
        CommandLine commands = new CommandLine(new Main());
        commandsFor(
                        args,
                        List.of(
                                new PlayCommand(terminal, config),
                                new BotCommand(terminal),
                                new TournamentCommand(terminal, config),
                                new ArenaCommand(terminal),
                                new LoadCommand(terminal),
                                new ReplayCommand(terminal),
                                new ChessToolsCommand(terminal),
                                new LifeToolsCommand(terminal),
                                new NewGameCommand(terminal, home()),
                                new AdminCommand(terminal)))
                .forEach(commands::addSubcommand);
        commands.registerConverter(ServerAddress.class, converter(ServerAddress::parse))
                .registerConverter(TimeControl.class, converter(typed -> {
                    TimeControl clock = ClockParser.flag(typed);
                    ClockParser.warning(typed).ifPresent(terminal::report);
                    return clock;
                }))
                .registerConverter(Level.class, converter(GameOptions::level))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setParameterExceptionHandler((error, all) -> {
                    terminal.report(explain(error, all));
                    return ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    Exception cause =
                            fault instanceof ClientException refused ? CommandFailure.because(refused) : fault;
                    if (cause instanceof CommandFailure failure) {
                        terminal.report(failure.getMessage());
                        return failure.status();
                    }
                    terminal.report("Parlour broke down: " + fault);
                    return ExitCode.SOFTWARE;
                });
        return commands.execute(args.length == 0 ? new String[] {"--help"} : args);
    }

    /** Picocli is slow to inspect a command, so only the one that was named is registered. */
    private static List<Object> commandsFor(String[] args, List<Object> all) {
        for (Object command : all) {
            if (args.length > 0
                    && args[0].equals(
                            command.getClass().getAnnotation(Command.class).name())) {
                return List.of(command);
            }
        }
        return all;
    }

    private static String explain(ParameterException error, String[] args) {
        if (args[0].equals("serve")) {
            return "serve is in the server's jar: run ./parlour serve, or java -jar parlour-server.jar serve.";
        }
        String command = error.getCommandLine().getCommandSpec().qualifiedName();
        return String.valueOf(error.getMessage()).replaceAll("^Error: |\\.$", "") + ". See " + command + " --help.";
    }

    private static <T> ITypeConverter<T> converter(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"parlour " + Objects.requireNonNullElse(version, "(not built as a jar)")};
        }
    }
}
