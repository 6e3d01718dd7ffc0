package dev.parlour.cli.arena;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.options.GameOptionParser;
import dev.parlour.cli.options.GameOptions;
import dev.parlour.cli.options.PluginOptions;
import dev.parlour.cli.player.PlayerFactory;
import dev.parlour.cli.player.ThinkingOptions;
import dev.parlour.cli.player.UciSetting;
import dev.parlour.match.Rules;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays bots against each other in this process, and prints how they did. */
@Command(name = "arena", description = "Plays bots against each other, with no server, and measures their strength.")
public final class ArenaCommand implements Callable<Integer> {
    private static final int MAX_BOTS = 16;
    private static final int MAX_THREADS = 1024;

    /** A {@code --uci-option} for one bot, counted from 1, or for every engine if {@code bot} is null. */
    private record EngineOption(@Nullable Integer bot, UciSetting setting) {
        private static final Pattern NUMBERED = Pattern.compile(" *(\\d{1,9}):(.*)");

        static EngineOption parse(String typed) {
            Matcher parts = NUMBERED.matcher(typed);
            return parts.matches()
                    ? new EngineOption(Integer.valueOf(parts.group(1)), UciSetting.parse(parts.group(2)))
                    : new EngineOption(null, UciSetting.parse(typed));
        }

        boolean isFor(int index) {
            return bot == null || bot == index + 1;
        }
    }

    @Option(names = "--game", required = true, paramLabel = "GAME", description = "The game, such as battleship.")
    private String game = "";

    @Option(names = "--games", paramLabel = "N", description = "Games for each pairing. Default: ${DEFAULT-VALUE}.")
    private int games = 100;

    @Option(names = "--seed", paramLabel = "S", description = "Repeats a run. Default: a new one, which is shown.")
    private long seed = new SplittableRandom().nextInt(1_000_000);

    @Option(names = "--option", paramLabel = "K=V", description = "One of the game's options, such as board=mini.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--seats", paramLabel = "N", description = "Seats in each game. Default: the fewest for the bots.")
    private @Nullable Integer seats;

    @Option(names = "--nodes", paramLabel = "N", description = "Think for so many nodes a move, in place of a time.")
    private @Nullable Long nodes;

    @Mixin
    private ThinkingOptions thinking = new ThinkingOptions();

    @Option(
            names = "--uci-option",
            paramLabel = "[N:]K=V",
            description = "An option of every engine, or of the Nth bot, such as 'Skill Level=5'. May be repeated.")
    private List<String> uciOptions = new ArrayList<>();

    @Option(names = "--threads", paramLabel = "N", description = "Games at once. Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print the figures as JSON.")
    private boolean json;

    @Parameters(
            paramLabel = "BOT",
            arity = "1..*",
            description = "Two or more of easy, normal, hard, LEVEL:K=V (as hard:strength=5), exec:CMD and uci:CMD.")
    private List<String> bots = new ArrayList<>();

    @Mixin
    private PluginOptions plugins = new PluginOptions();

    private final Terminal terminal;

    public ArenaCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        CommandFailure.require(games > 0, "--games is at least 1.");
        CommandFailure.require(threads > 0 && threads <= MAX_THREADS, "--threads is from 1 to " + MAX_THREADS + ".");
        CommandFailure.require(
                bots.size() >= 2 && bots.size() <= MAX_BOTS, "An arena takes from 2 to " + MAX_BOTS + " bots.");
        Rules rules = GameOptionParser.rules(plugins.catalog(), game);
        Arena arena = seats == null
                ? new Arena(rules, options(rules, options), entrants(rules))
                : new Arena(rules, options(rules, options), entrants(rules), seats);
        ArenaReport report;
        try (ProgressBar bar = new ProgressBar(terminal)) {
            report = arena.play(games, seed, threads, bar);
        }
        terminal.say(json ? List.of(Codec.write(report)) : report.lines());
        return ExitCode.OK;
    }

    private static Payload options(Rules rules, Map<String, String> typed) {
        try {
            return rules.typedOptions(typed);
        } catch (BadJsonException e) {
            throw CommandFailure.wrongUsage("Wrong --option: " + e.getMessage());
        }
    }

    private List<PlayerFactory> entrants(Rules rules) {
        List<EngineOption> given = uciOptions.stream().map(EngineOption::parse).toList();
        for (EngineOption option : given) {
            CommandFailure.require(
                    IntStream.range(0, bots.size())
                            .anyMatch(index -> option.isFor(index)
                                    && prefix(bots.get(index)).equals("uci:")),
                    "--uci-option is for an engine, and "
                            + (option.bot() == null ? "no bot is" : "bot " + option.bot() + " is not") + " uci:CMD.");
        }
        List<PlayerFactory> entrants = new ArrayList<>();
        for (String bot : bots) {
            List<UciSetting> settings = given.stream()
                    .filter(option -> option.isFor(entrants.size()))
                    .map(EngineOption::setting)
                    .toList();
            entrants.add(entrant(rules, bot, settings));
        }
        return entrants;
    }

    private static String prefix(String bot) {
        return bot.substring(0, bot.indexOf(':') + 1).strip().toLowerCase(Locale.ROOT);
    }

    private PlayerFactory entrant(Rules rules, String typed, List<UciSetting> settings) {
        int colon = typed.indexOf(':') + 1;
        try {
            return switch (prefix(typed)) {
                case "exec:" -> PlayerFactory.exec(typed.substring(colon), thinking.limit(nodes));
                case "uci:" -> PlayerFactory.uci(typed.substring(colon), settings, thinking.limit(nodes));
                case "" -> PlayerFactory.level(rules, GameOptions.level(typed), thinking.limit(nodes));
                default ->
                    withOwnOption(rules, GameOptions.level(typed.substring(0, colon - 1)), typed.substring(colon));
            };
        } catch (IllegalArgumentException e) {
            throw CommandFailure.wrongUsage("There is no bot '" + typed
                    + "'. A bot is easy, normal, hard, exec:CMD or uci:CMD, in quotes if CMD has spaces.");
        }
    }

    private PlayerFactory withOwnOption(Rules rules, Level level, String option) {
        String[] parts = option.split("=", 2);
        CommandFailure.require(parts.length == 2, "After a level and a colon comes an option, as in hard:strength=5.");
        Map<String, String> own = new LinkedHashMap<>(options);
        own.put(parts[0], parts[1]);
        return PlayerFactory.level(
                Codec.word(level) + ":" + option.strip(), rules, level, options(rules, own), thinking.limit(nodes));
    }
}
