package dev.parlour.cli;

import dev.parlour.cli.local.Stop;
import dev.parlour.cli.words.TypedOptions;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ServerAddress;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.match.ThinkingTime;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Sets a headless bot to play a run of games, and prints their results. */
@Command(
        name = "bot",
        description = {
            "Plays as a bot, with no screen.",
            "It queues for an opponent unless told otherwise, and exits with 1 if a move is refused or a game is lost"
                    + " track of."
        })
final class BotCommand implements Callable<Integer> {
    @Option(names = "--game", required = true, paramLabel = "GAME", description = "The game, such as battleship.")
    private String game = "";

    @Option(names = "--level", paramLabel = "LEVEL", description = "easy, normal or hard. Default: normal.")
    private Level level = Level.NORMAL;

    @Option(names = "--vs", paramLabel = "LEVEL", description = "Play the server's bot of this level.")
    private @Nullable Level vs;

    @Option(names = "--join", paramLabel = "CODE", description = "Play in this room, given by its code or link.")
    private @Nullable String join;

    @Option(names = "--games", paramLabel = "N", description = "How many games; 0 is for ever. Default: 1.")
    private int games = 1;

    @Option(
            names = "--move-time",
            paramLabel = "MS",
            description = "The most to think per move. Default: ${DEFAULT-VALUE}.")
    private int moveTime = (int) ThinkingTime.USUAL.toMillis();

    @Option(names = "--name", paramLabel = "NAME", description = "The name to play under.")
    private @Nullable String name;

    @Option(names = "--token", paramLabel = "T", description = "Play as the owner of this token.")
    private @Nullable String token;

    @Option(names = "--json", description = "Print each result as a line of JSON: room, seat, turns, result.")
    private boolean json;

    @Mixin
    private TableOptions table = new TableOptions();

    private final Terminal terminal;

    BotCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        ServerAddress address = table.address(join);
        require(vs == null || address.room() == null, "Give either --vs or a room to join, not both.");
        require(name == null || token == null, "Give either --name or --token: a token has its name already.");
        require(games >= 0, "--games is 1 or more, or 0 to play for ever.");
        require(moveTime > 0, "--move-time is in milliseconds, and at least 1.");
        Rules rules = rules();
        ClientMessage opening = opening(rules, address.room());
        var settings =
                ClientSettings.of(address).withName(name).withToken(token).asBot();
        try (Session session = new Session(settings)) {
            terminal.report("Playing " + rules.id() + " at " + address + " as "
                    + session.welcome(terminal).player().name() + ".");
            var bot = new HeadlessBot(session, terminal, rules, level, Duration.ofMillis(moveTime));
            for (long played = 0; games == 0 || played < games; played++) {
                boolean afresh = played == 0 || opening instanceof ClientMessage.Queue;
                HeadlessBot.Outcome outcome = afresh ? bot.play(opening) : bot.playRematch(opening);
                terminal.say(json ? Codec.write(outcome) : outcome.sentence());
            }
            bot.leave();
        }
        return ExitCode.OK;
    }

    private Rules rules() {
        Catalog catalog = Catalog.installed();
        String id = TypedOptions.game(catalog.games().stream().map(Rules::info).toList(), game)
                .id();
        Rules rules = catalog.find(id).orElseThrow();
        require(rules.info().bots().contains(level), rules.info().title() + " has no " + Codec.word(level) + " bot.");
        return rules;
    }

    private ClientMessage opening(Rules rules, @Nullable String room) {
        if (room != null) {
            table.requireNoTerms();
            return new ClientMessage.Join(room);
        }
        return vs == null ? table.queue(rules.info()) : table.create(rules.info(), vs, null);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw Stop.wrongUsage(otherwise);
        }
    }
}
