package dev.parlour.cli;

import dev.parlour.client.ClientSettings;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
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
import picocli.CommandLine.Parameters;

/** Finds out from flags and menus what a person wants to play, and sits them down. */
@Command(
        name = "play",
        description = {
            "Plays a game in the terminal.",
            "With a GAME it looks for an opponent, unless told otherwise; with none it shows menus."
        })
final class PlayCommand implements Callable<Integer> {
    private enum Way {
        QUEUE("Quick match: play whoever else is looking"),
        BOT("Play a bot"),
        INVITE("Invite a friend"),
        JOIN("Join a friend's room"),
        WATCH("Watch a game");

        private final String label;

        Way(String label) {
            this.label = label;
        }
    }

    @Parameters(arity = "0..1", paramLabel = "GAME", description = "The game, such as battleship.")
    private @Nullable String game;

    @Option(names = "--name", paramLabel = "NAME", description = "The name to play under.")
    private @Nullable String name;

    @Option(names = "--bot", paramLabel = "LEVEL", description = "Play the server's bot: easy, normal or hard.")
    private @Nullable Level bot;

    @Option(names = "--private", description = "Open a room, and show its code for a friend.")
    private boolean invite;

    @Option(names = "--join", paramLabel = "CODE", description = "Join a friend's room, by its code or link.")
    private @Nullable String join;

    @Option(names = "--watch", paramLabel = "CODE", description = "Watch a room, by its code or link.")
    private @Nullable String watch;

    @Option(names = "--plain", description = "Play line by line, which also works from a pipe.")
    @SuppressWarnings("UnusedVariable") // Line by line is the only way there is; scripts may still insist on it.
    private boolean plain;

    @Mixin
    private TableOptions table = new TableOptions();

    private final Terminal terminal;
    private final Menu menu;

    PlayCommand(Terminal terminal) {
        this.terminal = terminal;
        this.menu = new Menu(terminal);
    }

    @Override
    public Integer call() throws InterruptedException {
        if (Stream.of(bot, join, watch).filter(Objects::nonNull).count() + (invite ? 1 : 0) > 1) {
            throw Stop.wrongUsage("Give only one of --bot, --private, --join and --watch.");
        }
        ServerAddress address = table.address(watch != null ? watch : join);
        try (Session session = new Session(ClientSettings.of(address).withName(name))) {
            var welcome = session.welcome();
            terminal.say("Welcome to Parlour, " + welcome.player().name() + ".");
            new PlainGame(session, terminal, address).play(opening(welcome.games(), address.room()));
        }
        return ExitCode.OK;
    }

    private ClientMessage opening(List<GameInfo> games, @Nullable String room) {
        if (room != null && bot == null && !invite) {
            table.requireNoTerms();
            return watch != null ? new ClientMessage.Watch(room) : new ClientMessage.Join(room);
        }
        GameInfo chosen =
                game == null ? menu.choose("Which game?", games, GameInfo::title) : TableOptions.game(games, game);
        return switch (way(chosen)) {
            case QUEUE -> table.queue(withOptions(chosen));
            case INVITE -> table.create(withOptions(chosen), null);
            case BOT ->
                table.create(
                        withOptions(chosen),
                        bot != null ? bot : menu.choose("How strong?", chosen.bots(), Codec::word));
            case JOIN -> new ClientMessage.Join(askCode());
            case WATCH -> new ClientMessage.Watch(askCode());
        };
    }

    private Way way(GameInfo chosen) {
        if (bot != null || invite) {
            return invite ? Way.INVITE : Way.BOT;
        }
        if (game != null) {
            return Way.QUEUE;
        }
        List<Way> ways = new ArrayList<>(List.of(Way.values()));
        ways.removeIf(way -> way == Way.BOT && chosen.bots().isEmpty());
        return menu.choose("How would you like to play?", ways, way -> way.label);
    }

    /** Someone who named the game on the command line gets its defaults; someone in the menus is asked. */
    private GameInfo withOptions(GameInfo chosen) {
        chosen.choices().forEach((option, words) -> {
            if (game == null && !table.names(option)) {
                table.choose(option, menu.choose("Which " + option + "?", words, word -> word));
            }
        });
        return chosen;
    }

    private String askCode() {
        return Objects.requireNonNullElse(
                table.address(menu.ask("The room's code:")).room(), "");
    }
}
