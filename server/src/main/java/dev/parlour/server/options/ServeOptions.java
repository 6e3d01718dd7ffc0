package dev.parlour.server.options;

import dev.parlour.protocol.Admin;
import dev.parlour.server.room.Timeouts;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The options of {@code serve}. A switch needs {@code fallbackValue}, or picocli would invert its variable. */
public final class ServeOptions {
    @Option(
            names = "--port",
            paramLabel = "PORT",
            converter = WholeNumber.Port.class,
            description = "Port for HTTP and the WebSocket; 0 takes a free one (default: ${DEFAULT-VALUE}).")
    public int port = 8080;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "Address to listen on; 0.0.0.0 lets other machines in (default: ${DEFAULT-VALUE}).")
    public String bind = "127.0.0.1";

    @Option(names = "--data", paramLabel = "DIR", description = "Folder of the SQLite database (default: ./data).")
    @Nullable
    Path data;

    @Option(
            names = "--db",
            paramLabel = "JDBC-URL",
            description = "Use PostgreSQL: jdbc:postgresql://HOST/DATABASE?user=NAME&password=SECRET.")
    public @Nullable String db;

    @Option(names = "--memory", fallbackValue = "true", description = "Keep nothing when the server stops.")
    public boolean memory;

    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            description = "Folder of jars with further games, which are trusted code.")
    public @Nullable Path plugins;

    @Option(
            names = "--games",
            paramLabel = "GAME",
            split = ",",
            description = "Offer only these games, in this order (default: all that are installed).")
    public List<String> games = new ArrayList<>();

    @Option(
            names = "--bot-delay",
            paramLabel = "MS",
            converter = WholeNumber.ZeroOrMore.class,
            description = "How long the server's bots pause over a move; 0 turns that off (default: ${DEFAULT-VALUE}).")
    public int botDelay = 600;

    @Option(
            names = "--grace",
            paramLabel = "SECONDS",
            converter = WholeNumber.ZeroOrMore.class,
            description = "How long a game between people waits for one who is gone (default: ${DEFAULT-VALUE}).")
    public int grace = 60;

    @Option(
            names = "--idle",
            paramLabel = "SECONDS",
            converter = WholeNumber.ZeroOrMore.class,
            description = "How long a game between people with no clock waits for a move (default: ${DEFAULT-VALUE}).")
    public int idle = 600;

    @Option(
            names = "--no-rate-limits",
            fallbackValue = "true",
            description = "Lift every rate and every cap per address or player, for load tests.")
    public boolean noRateLimits;

    @Mixin
    public TimeoutOptions timeouts = new TimeoutOptions();

    @Mixin
    public LimitOptions limits = new LimitOptions();

    @Mixin
    public NetworkOptions network = new NetworkOptions();

    @Mixin
    public LoginOptions login = new LoginOptions();

    @Mixin
    public WebhookOptions webhook = new WebhookOptions();

    @Mixin
    public OperatorOptions operator = new OperatorOptions();

    @Mixin
    public ClusterOptions cluster = new ClusterOptions();

    /** Makes a parser for a command that holds these options. Environment variables supply the defaults. */
    public static CommandLine parser(Object command, Map<String, String> environment) {
        return new CommandLine(command)
                .registerConverter(int.class, new WholeNumber.Positive())
                .registerConverter(Integer.class, new WholeNumber.Positive())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setDefaultValueProvider(option -> fromEnvironment(option, environment));
    }

    public static ServeOptions parse(Map<String, String> environment, String... flags) {
        ServeOptions options = new ServeOptions();
        parser(options, environment).parseArgs(flags);
        return options;
    }

    private static @Nullable String fromEnvironment(ArgSpec argument, Map<String, String> environment) {
        if (!(argument instanceof OptionSpec option) || option.usageHelp() || option.versionHelp()) {
            return null;
        }
        String name = option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
        return variable("PARLOUR_" + name, environment)
                .or(() -> name.equals("PORT") ? variable(name, environment) : Optional.empty())
                .map(value -> option.typeInfo().isBoolean() ? asBoolean(value) : value)
                .orElse(null);
    }

    private static Optional<String> variable(String name, Map<String, String> environment) {
        return Optional.ofNullable(environment.get(name))
                .map(String::strip)
                .filter(value -> !value.isEmpty() && !isServiceLink(name, value));
    }

    /** Kubernetes sets a variable like PARLOUR_METRICS_PORT=tcp://HOST:PORT for each Service, which is ignored. */
    private static boolean isServiceLink(String name, String value) {
        return name.endsWith("_PORT") && value.matches("(tcp|udp|sctp)://.*");
    }

    private static String asBoolean(String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "1", "yes", "on" -> "true";
            case "0", "no", "off" -> "false";
            default -> value;
        };
    }

    /** Says whether a store was chosen, and not left to the default. */
    public boolean namesAStore() {
        return data != null || db != null || memory;
    }

    /** Returns the data folder, if the store is in one. */
    public Optional<Path> folder() {
        return db != null || memory ? Optional.empty() : Optional.of(data == null ? Path.of("data") : data);
    }

    /** Returns where the admin token is kept, if the server has one. */
    public Optional<Path> adminTokenFile() {
        return Optional.ofNullable(operator.adminTokenFile)
                .or(() -> folder().map(data -> data.resolve(Admin.TOKEN_FILE)));
    }

    /** Says what is wrong with these options taken together, if anything. */
    public Optional<String> conflict() {
        if ((data != null ? 1 : 0) + (db != null ? 1 : 0) + (memory ? 1 : 0) > 1) {
            return Optional.of("Give only one of --data, --db and --memory, counting their PARLOUR_ variables.");
        }
        return db == null || db.startsWith("jdbc:postgresql:")
                ? cluster.conflict(db != null).or(login::conflict).or(webhook::conflict)
                : Optional.of("--db takes a URL like jdbc:postgresql://HOST:5432/DATABASE?user=NAME.");
    }

    public Timeouts roomTimeouts() {
        return new Timeouts(
                Duration.ofSeconds(grace),
                Duration.ofSeconds(idle),
                Duration.ofHours(timeouts.roomHours),
                Duration.ofDays(timeouts.worldDays));
    }
}
