package dev.parlour.cli.bot;

import static dev.parlour.cli.console.CommandFailure.require;

import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.options.AccountOption;
import dev.parlour.cli.options.GameOptionParser;
import dev.parlour.cli.options.GameOptions;
import dev.parlour.cli.options.PluginOptions;
import dev.parlour.cli.options.SeatOptions;
import dev.parlour.cli.player.PlayerFactory;
import dev.parlour.cli.player.ThinkingOptions;
import dev.parlour.cli.player.UciSetting;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.client.TournamentAddress;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code bot} command, which plays a series of games on a server and prints their results. */
@Command(
        name = "bot",
        description = {
            "Plays as a bot, with no screen.",
            "It queues for an opponent unless told otherwise, and exits with 1 if a move is refused, its program"
                    + " forfeits or does not start, a game is lost track of, no opponent comes within --wait, or every"
                    + " game is aborted.",
            "With --tournament it exits with 0 at the tournament's end, whatever its results, and with 1 if the"
                    + " tournament is cancelled or the bot is removed."
        })
public final class BotCommand implements Callable<Integer> {
    @Option(names = "--game", paramLabel = "GAME", description = "The game, such as battleship.")
    private @Nullable String game;

    @Option(
            names = "--tournament",
            paramLabel = "CODE",
            description = "Enter this tournament, given by its code or link, and play all its games. It sets the game.")
    private @Nullable String tournament;

    @Option(names = "--level", paramLabel = "LEVEL", description = "easy, normal or hard. Default: normal.")
    private @Nullable Level level;

    @Option(
            names = "--exec",
            paramLabel = "CMD",
            description = "Let this program play: JSON lines in, a move a line out.")
    private @Nullable String exec;

    @Option(names = "--uci", paramLabel = "CMD", description = "Let this chess engine play.")
    private @Nullable String uci;

    @Option(
            names = "--uci-option",
            paramLabel = "K=V",
            description = "One of the engine's options, such as 'Skill Level=5'. May be repeated.")
    private List<String> uciOptions = new ArrayList<>();

    @Option(
            names = "--vs",
            paramLabel = "LEVEL",
            description = "Play the server's bots of this level, in all other seats.")
    private @Nullable Level vs;

    @Option(names = "--join", paramLabel = "CODE", description = "Play in this room, given by its code or link.")
    private @Nullable String join;

    @Option(names = "--games", paramLabel = "N", description = "How many games; 0 is for ever. Default: 1.")
    private @Nullable Integer games;

    @Option(
            names = "--wait",
            paramLabel = "SECONDS",
            description = "Give up when no opponent has come for this long. Default: never.")
    private @Nullable Integer wait;

    @Mixin
    private ThinkingOptions thinking = new ThinkingOptions();

    @Option(names = "--name", paramLabel = "NAME", description = "The name to play under.")
    private @Nullable String name;

    @Option(names = "--token", paramLabel = "T", description = "Play as the owner of this token.")
    private @Nullable String token;

    @Mixin
    private AccountOption account = new AccountOption();

    @Option(names = "--json", description = "Print each result as a line of JSON: room, seat, turns, result, ticks.")
    private boolean json;

    @Mixin
    private GameOptions gameOptions = new GameOptions();

    @Mixin
    private SeatOptions seatOptions = new SeatOptions();

    @Mixin
    private PluginOptions plugins = new PluginOptions();

    private final Terminal terminal;

    public BotCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        require(name == null || token == null, "Give either --name or --token: a token has its name already.");
        require(!account.isGiven() || (name == null && token == null), "With --account, leave out --name and --token.");
        require(
                Stream.of(level, exec, uci).filter(Objects::nonNull).count() <= 1,
                "Give only one of --level, --exec and --uci.");
        require(uci != null || uciOptions.isEmpty(), "--uci-option is for an engine, which --uci names.");
        if (tournament != null) {
            return playTournament(tournament);
        }
        if (game == null) {
            throw CommandFailure.wrongUsage("Give --game, such as --game battleship, or --tournament.");
        }
        return playSeries(game, Objects.requireNonNullElse(games, 1));
    }

    private int playTournament(String codeOrLink) throws InterruptedException {
        require(
                Stream.of(vs, join, games, wait, seatOptions.bots()).allMatch(Objects::isNull)
                        && !seatOptions.isSeatGiven(),
                "A tournament arranges its own games, so leave out --vs, --join, --games, --wait, --seat and --bots.");
        require(
                gameOptions.clock() == null && gameOptions.typed().isEmpty(),
                "A tournament has its own options and clock, so leave out --option and --clock.");
        TournamentAddress where = gameOptions.tournament(codeOrLink);
        ServerAddress address = where.server();
        try (CommandEventQueue events = connect(address)) {
            String player = events.welcome(terminal).player().name();
            var bot = new TournamentBot(events, terminal, where, json);
            String played = bot.tournament().game();
            require(
                    game == null || played.equalsIgnoreCase(game.strip()),
                    "That tournament plays " + played + ", not " + game + ".");
            Catalog catalog = plugins.catalog();
            PlayerFactory factory = playerFactory(catalog, played);
            GameInfo info = gameInfo(catalog, played, address);
            terminal.report("Playing " + played + " at " + address + " as " + player + ".");
            bot.play(info, factory, account.isGiven() || token != null);
            return ExitCode.OK;
        }
    }

    private int playSeries(String game, int games) throws InterruptedException {
        ServerAddress address = gameOptions.address(join);
        require(vs == null || address.room() == null, "Give either --vs or a room to join, not both.");
        require(wait == null || wait >= 1, "--wait is 1 second or more.");
        require(address.purpose() == ServerAddress.Purpose.JOIN, "That link is for looking on; a bot needs an invite.");
        require(games >= 0, "--games is 1 or more, or 0 to play for ever.");
        Catalog catalog = plugins.catalog();
        PlayerFactory factory = playerFactory(catalog, game);
        GameInfo info = gameInfo(catalog, game, address);
        ClientMessage entry = entryRequest(info, address);
        factory.requireCanPlay(info.id(), gameOptions.options(info));
        try (CommandEventQueue events = connect(address)) {
            terminal.report("Playing " + info.id() + " at " + address + " as "
                    + events.welcome(terminal).player().name() + ".");
            var bot = new HeadlessBot(events, terminal, info, factory, wait == null ? null : Duration.ofSeconds(wait));
            boolean allAborted = true;
            for (long played = 0; games == 0 || played < games; played++) {
                boolean newRoom = played == 0 || entry instanceof ClientMessage.Queue;
                BotOutcome outcome = newRoom ? bot.play(entry) : bot.playRematch(entry);
                terminal.say(json ? Codec.write(outcome) : outcome.sentence());
                allAborted &= outcome.result().reason().equals(Result.ABORTED);
            }
            bot.leave();
            if (allAborted) {
                throw CommandFailure.failed("No game was played: every one was aborted.");
            }
            return bot.hasForfeited() ? ExitCode.SOFTWARE : ExitCode.OK;
        }
    }

    private CommandEventQueue connect(ServerAddress address) throws InterruptedException {
        var settings =
                ClientSettings.of(address).withName(name).withToken(token).asBot();
        if (account.isGiven()) {
            settings = settings.withToken(account.signIn(settings, terminal).token());
        }
        return new CommandEventQueue(settings, activity -> {});
    }

    /** An external program does not need the rules here, so it can play any game that the server has. */
    private GameInfo gameInfo(Catalog catalog, String game, ServerAddress address) throws InterruptedException {
        return exec != null && catalog.find(game).isEmpty()
                ? GameOptionParser.game(new ParlourApi(address).games(), game)
                : GameOptionParser.rules(catalog, game).info();
    }

    private PlayerFactory playerFactory(Catalog catalog, String game) {
        if (exec != null) {
            return PlayerFactory.exec(exec, thinking.limit(null));
        }
        if (uci != null) {
            return PlayerFactory.uci(
                    uci, uciOptions.stream().map(UciSetting::parse).toList(), thinking.limit(null));
        }
        return PlayerFactory.level(
                GameOptionParser.rules(catalog, game),
                Objects.requireNonNullElse(level, Level.NORMAL),
                thinking.limit(null));
    }

    private ClientMessage entryRequest(GameInfo info, ServerAddress address) throws InterruptedException {
        String room = address.room();
        List<@Nullable Level> bots = seatOptions.bots();
        require(bots == null || (vs == null && room == null), "--bots opens a table, so leave out --vs and the room.");
        if (room != null) {
            gameOptions.requireNoTerms();
            seatOptions.checkForJoining(address, room);
            return new ClientMessage.Join(room, seatOptions.seat());
        }
        if (vs == null && bots == null) {
            require(!seatOptions.isSeatGiven(), "--seat goes with --join, --vs or --bots.");
            return gameOptions.queue(info);
        }
        seatOptions.checkForOpening(address, info.id(), gameOptions);
        return gameOptions.create(info, vs, seatOptions.choice(), bots);
    }
}
