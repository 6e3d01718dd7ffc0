package dev.parlour.cli.load;

import static dev.parlour.cli.console.CommandFailure.require;

import dev.parlour.cli.console.StatusLine;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.options.GameOptionParser;
import dev.parlour.cli.options.GameOptions;
import dev.parlour.cli.options.PluginOptions;
import dev.parlour.cli.options.SeatChoice;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code load} command, which plays many games at once and prints the rate, latency and errors. */
@Command(
        name = "load",
        description = {
            "Plays many games at once, and reports the rate, the latency and any errors.",
            "Start the server with --no-rate-limits. The status is 1 if anything went wrong."
        })
public final class LoadCommand implements Callable<Integer> {
    private static final int MOST_ROOMS = 100_000;
    private static final int MOST_SECONDS = 86_400;

    @Option(names = "--game", required = true, paramLabel = "GAME", description = "Any game that has a bot.")
    private String game = "";

    @Option(names = "--rooms", required = true, paramLabel = "N", description = "How many games to keep in play.")
    private int rooms;

    @Option(
            names = "--rate",
            paramLabel = "R",
            description =
                    "Moves or inputs a second, in all. Default: as many moves as the server takes, or an input from each player at each tick.")
    private @Nullable Double rate;

    @Option(
            names = "--seconds",
            required = true,
            paramLabel = "S",
            description = "How long to play, once all rooms are open.")
    private int seconds;

    @Option(
            names = "--vs",
            paramLabel = "LEVEL",
            description = "Have one player in each room, against the server's bots.")
    private @Nullable Level vs;

    @Option(names = "--json", description = "Print the report as one line of JSON.")
    private boolean json;

    @Mixin
    private GameOptions gameOptions = new GameOptions();

    @Mixin
    private PluginOptions plugins = new PluginOptions();

    private final Terminal terminal;

    public LoadCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        require(rooms >= 1 && rooms <= MOST_ROOMS, "--rooms is from 1 to " + MOST_ROOMS + ".");
        require(seconds >= 1 && seconds <= MOST_SECONDS, "--seconds is from 1 to " + MOST_SECONDS + ".");
        require(rate == null || (rate >= 0.001 && rate <= 1e9), "--rate is a number of moves a second, 0.001 or more.");
        Rules rules = GameOptionParser.rules(plugins.catalog(), game);
        require(rules.info().bots().contains(Level.EASY), rules.info().title() + " has no bot to play it.");
        LoadPlan plan = new LoadPlan(
                gameOptions.address(null),
                rules,
                gameOptions.create(rules.info(), vs, SeatChoice.ANY, null),
                rooms,
                rate,
                seconds);
        LoadReport report;
        try (StatusLine status = new StatusLine(terminal)) {
            report = new LoadRun(plan, status::show).run();
        }
        terminal.say(json ? List.of(Codec.write(report)) : report.lines());
        return report.errors().isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
