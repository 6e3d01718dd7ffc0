package dev.parlour.server;

import dev.parlour.plugin.BadPluginException;
import dev.parlour.server.fatal.ExitOnFatalError;
import dev.parlour.server.fatal.FatalErrors;
import dev.parlour.server.log.LogSetup;
import dev.parlour.server.options.ServeOptions;
import dev.parlour.server.store.CannotOpenStoreException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The entry point of the server's jar. */
@Command(
        name = "parlour",
        description = "The Parlour game server.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {Main.Serve.class, Main.Rehearse.class})
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Netty would take a stack trace for one buffer in 128. The tests look for leaks in every one.
        System.getProperties().putIfAbsent("io.netty.leakDetection.level", "disabled");
        System.exit(ServeOptions.parser(new Main(), System.getenv())
                .setParameterExceptionHandler((error, arguments) -> {
                    System.err.println(String.valueOf(error.getMessage()).replaceFirst("\\.?$", ".")
                            + " See: parlour serve --help");
                    return CommandLine.ExitCode.USAGE;
                })
                .execute(args));
    }

    @Command(
            name = "serve",
            description = "Runs the server.",
            sortOptions = false,
            footer =
                    "%nEach option is also an environment variable: --bot-delay is PARLOUR_BOT_DELAY. PORT is honoured too.")
    static final class Serve implements Callable<Integer> {
        @Mixin
        private ServeOptions options = new ServeOptions();

        @Override
        public Integer call() {
            Optional<String> conflict = options.conflict();
            if (conflict.isPresent()) {
                System.err.println(conflict.get());
                return CommandLine.ExitCode.USAGE;
            }
            LogSetup.use(options.operator.logFormat);
            ExitOnFatalError.install();
            try {
                Server server = Server.start(options);
                Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server), "stop"));
                System.out.print(server.greeting());
                System.err.println(server.lost().join());
            } catch (CannotStartException | CannotOpenStoreException | BadPluginException e) {
                System.err.println(e.getMessage());
            } catch (Error e) {
                FatalErrors.report(e);
            }
            return CommandLine.ExitCode.SOFTWARE;
        }

        /** A signal is the normal way to stop a server, so the exit status is 0 and not the signal's. */
        private static void stop(Server server) {
            int status = server.lost().isDone() ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.OK;
            server.close();
            Runtime.getRuntime().halt(status);
        }
    }

    @Command(
            name = "rehearse",
            description =
                    "Starts a server in an empty folder and stops it, for java -XX:ArchiveClassesAtExit to record.")
    static final class Rehearse implements Runnable {
        @Parameters(paramLabel = "DIR")
        private String folder = "";

        @Override
        public void run() {
            Server.start("--port", "0", "--data", folder).close();
        }
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"parlour " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
