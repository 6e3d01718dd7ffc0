package dev.parlour.cli.options;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.client.ServerAddress;
import dev.parlour.client.TournamentAddress;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.TimeControl;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that the commands which play share: which server, and on what terms. */
public final class GameOptions {
    @Option(
            names = "--server",
            paramLabel = "URL",
            description = "The server's address, or an invite link. Default: localhost:8080.")
    private ServerAddress server = ServerAddress.parse("localhost");

    @Option(names = "--option", paramLabel = "K=V", description = "One of the game's options, such as board=mini.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(
            names = "--clock",
            paramLabel = "300+2",
            description =
                    "Each side's seconds, plus those gained per move; or 60/move, seconds that do not add up. Units work too: 5m+2, 3d/move.")
    private @Nullable TimeControl clock;

    public static Level level(String typed) {
        return Arrays.stream(Level.values())
                .filter(level -> Codec.word(level).equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("a level is easy, normal or hard"));
    }

    /** Returns the server, and the room if one is named: by a code, or by a link here or in {@code --server}. */
    public ServerAddress address(@Nullable String codeOrLink) {
        if (codeOrLink == null) {
            return server;
        }
        try {
            return server.resolve(codeOrLink);
        } catch (IllegalArgumentException e) {
            throw CommandFailure.wrongUsage(e.getMessage() + ".");
        }
    }

    /** Returns the tournament that a link names, or a code on {@code --server}. */
    public TournamentAddress tournament(String codeOrLink) {
        try {
            return TournamentAddress.resolve(server, codeOrLink);
        } catch (IllegalArgumentException e) {
            throw CommandFailure.wrongUsage(e.getMessage() + ".");
        }
    }

    /** Refuses terms for a room that already has its own. */
    public void requireNoTerms() {
        if (clock != null || !options.isEmpty()) {
            throw CommandFailure.wrongUsage("A room has its own options and clock, so leave out --option and --clock.");
        }
    }

    /** Returns a copy, to which one game's set-up can add options. */
    public GameOptions copy() {
        GameOptions copy = new GameOptions();
        copy.server = server;
        copy.clock = clock;
        copy.options.putAll(options);
        return copy;
    }

    public Optional<String> value(String option) {
        return options.entrySet().stream()
                .filter(entry -> entry.getKey().strip().equalsIgnoreCase(option))
                .map(entry -> entry.getValue().strip())
                .findFirst();
    }

    public void choose(String option, String value) {
        options.keySet().removeIf(name -> name.strip().equalsIgnoreCase(option));
        options.put(option, value);
    }

    public void chooseClock(@Nullable TimeControl chosen) {
        clock = chosen;
    }

    public ClientMessage queue(GameInfo game) {
        return new ClientMessage.Queue(game.id(), BotStrengths.betweenPeople(game, options(game)), clock, null);
    }

    public ClientMessage.Create create(
            GameInfo game, @Nullable Level bot, SeatChoice seat, @Nullable List<@Nullable Level> bots) {
        return seat.create(game, options(game), clock, bot, bots);
    }

    public Payload options(GameInfo game) {
        try {
            return GameOptionParser.read(game, options);
        } catch (BadJsonException e) {
            throw CommandFailure.wrongUsage("Wrong --option: " + e.getMessage());
        }
    }

    public Map<String, String> typed() {
        return options;
    }

    public @Nullable TimeControl clock() {
        return clock;
    }
}
