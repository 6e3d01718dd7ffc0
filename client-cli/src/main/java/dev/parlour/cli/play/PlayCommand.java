package dev.parlour.cli.play;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Prompts;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.fullscreen.FullScreen;
import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.local.IdentityFiles;
import dev.parlour.cli.local.ReturnCommand;
import dev.parlour.cli.local.SavedIdentity;
import dev.parlour.cli.menu.PlayChoices;
import dev.parlour.cli.options.AccountOption;
import dev.parlour.cli.options.GameOptionParser;
import dev.parlour.cli.options.GameOptions;
import dev.parlour.cli.options.SeatOptions;
import dev.parlour.cli.plain.EntryRequest;
import dev.parlour.cli.plain.PlainAccountMenu;
import dev.parlour.cli.plain.PlainGameLoop;
import dev.parlour.cli.plain.PlayerConnection;
import dev.parlour.cli.plain.RealTimeGuard;
import dev.parlour.cli.plain.TerminalSetupPrompts;
import dev.parlour.cli.replay.MatchRecording;
import dev.parlour.cli.replay.ReplayViewer;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.match.BadReplayException;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Payload;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code play} command. It finds out from flags and menus what a person wants to play, and starts that game. */
@Command(
        name = "play",
        description = {
            "Plays a game in the terminal.",
            "With a GAME it resumes your unfinished game or looks for an opponent; with none it shows menus."
        })
public final class PlayCommand implements Callable<Integer> {
    private enum Mode {
        QUEUE("Quick match: play whoever else is looking"),
        BOT("Play a bot"),
        INVITE("Invite a friend"),
        WORLD("Start a new world"),
        JOIN("Join a friend's room"),
        WATCH("Watch a game");

        private final String label;

        Mode(String label) {
            this.label = label;
        }

        boolean suits(GameInfo game) {
            return switch (this) {
                case QUEUE, INVITE -> !game.dropIn();
                case BOT -> !game.bots().isEmpty();
                case WORLD -> game.dropIn();
                case JOIN, WATCH -> true;
            };
        }
    }

    /** What a line of the first menu does: it leads to a game, or back to the menu. */
    private interface Action {
        Optional<EntryRequest> run() throws InterruptedException;
    }

    private record Item(String label, Action action) {}

    @Parameters(arity = "0..1", paramLabel = "GAME", description = "The game, such as battleship.")
    private @Nullable String game;

    @Option(names = "--name", paramLabel = "NAME", description = "The name to play under.")
    private @Nullable String name;

    @Option(names = "--as", paramLabel = "TAG", description = "Be the saved player that a \"To return\" command names.")
    private @Nullable String as;

    @Mixin
    private AccountOption account = new AccountOption();

    @Option(names = "--bot", paramLabel = "LEVEL", description = "Play the server's bot: easy, normal or hard.")
    private @Nullable Level bot;

    @Option(names = "--private", description = "Open a room, and show its code for a friend.")
    private boolean invite;

    @Option(names = "--side", paramLabel = "SIDE", description = "With --bot or --private: white or black in chess.")
    private @Nullable String side;

    @Option(names = "--join", paramLabel = "CODE", description = "Join a friend's room, by its code or link.")
    private @Nullable String join;

    @Option(names = "--watch", paramLabel = "CODE", description = "Watch a room, by its code or link.")
    private @Nullable String watch;

    @Option(names = "--new", description = "Start a new game even if you have an unfinished one.")
    private boolean fresh;

    @Option(names = "--plain", description = "Play line by line, as is done anyway for a pipe or a dumb terminal.")
    private boolean plain;

    @Mixin
    private GameOptions gameOptions = new GameOptions();

    @Mixin
    private SeatOptions seatOptions = new SeatOptions();

    private final Terminal terminal;
    private final Path config;
    private final Prompts prompts;
    private PlayChoices choices = PlayChoices.NONE;

    public PlayCommand(Terminal terminal, Path config) {
        this.config = config;
        this.terminal = terminal;
        this.prompts = new Prompts(terminal);
    }

    @Override
    public Integer call() throws InterruptedException {
        invite |= seatOptions.bots() != null;
        if (Stream.of(bot, join, watch).filter(Objects::nonNull).count() + (invite ? 1 : 0) > 1) {
            throw CommandFailure.wrongUsage(
                    "Give only one of --bot, --private, --join and --watch; --bots means --private.");
        }
        if (side != null && bot == null && !invite) {
            throw CommandFailure.wrongUsage("--side goes with --bot or --private.");
        }
        ServerAddress address = gameOptions.address(watch != null ? watch : join);
        CommandFailure.require(name == null || as == null, "Give either --name or --as.");
        CommandFailure.require(
                !account.isGiven() || (name == null && as == null), "With --account, leave out --name and --as.");
        checkSeats(address);
        choices = new PlayChoices(
                entry(address).orElse(null),
                game,
                bot,
                invite,
                side,
                gameOptions.typed(),
                gameOptions.clock(),
                fresh,
                seatOptions.seat(),
                seatOptions.bots());
        ClientSettings settings = ClientSettings.of(address).withName(name);
        settings = settings.withToken(
                account.isGiven()
                        ? SavedIdentity.keep(
                                account.signIn(settings, terminal),
                                new IdentityFiles(config, address, terminal::report))
                        : savedToken(address));
        terminal.release();
        if (plain || !terminal.isAScreen() || !FullScreen.play(settings, config, choices, terminal::report)) {
            playPlainly(settings);
        }
        return ExitCode.OK;
    }

    private void checkSeats(ServerAddress address) throws InterruptedException {
        if (seatOptions.seat() == null && seatOptions.bots() == null) {
            return;
        }
        CommandFailure.require(side == null || seatOptions.seat() == null, "Give either --side or --seat.");
        if (entry(address).orElse(null) instanceof ClientMessage.Join entry) {
            seatOptions.checkForJoining(address, entry.room());
        } else if (game != null && (bot != null || invite)) {
            seatOptions.checkForOpening(address, game, gameOptions);
        } else {
            throw CommandFailure.wrongUsage(
                    "--bots needs a GAME, and --seat needs --join, or a GAME with --bot or --private.");
        }
    }

    /** Returns the token of the saved player who is meant, or null if any free one will do. */
    private @Nullable String savedToken(ServerAddress address) {
        try (IdentityFiles identityFiles = new IdentityFiles(config, address, terminal::report)) {
            if (as != null) {
                return ReturnCommand.findByTag(identityFiles, as).token();
            }
            if (!(choices.entry() instanceof ClientMessage.Join entry)) {
                return null;
            }
            List<IdentityFiles.Identity> seated = ReturnCommand.seatedIn(address, identityFiles, name);
            if (seated.size() < 2) {
                return seated.isEmpty() ? null : seated.get(0).token();
            }
            String doubt = "More than one player saved on this machine has a seat in that room.";
            if (terminal.interactive()) {
                return prompts.choose(
                                doubt + " Which are you?",
                                seated,
                                saved -> saved.player().name())
                        .token();
            }
            seated.forEach(saved -> terminal.report(
                    saved.player().name() + ": " + ReturnCommand.command(entry.room(), address, saved.player())));
            throw CommandFailure.wrongUsage(doubt + " Give one of the commands above.");
        }
    }

    private Optional<ClientMessage> entry(ServerAddress address) {
        String room = address.room();
        if (room == null || bot != null || invite) {
            return Optional.empty();
        }
        gameOptions.requireNoTerms();
        return Optional.of(entry(room, address, watch != null));
    }

    /** Only an invite link takes a seat. A link to watch or replay enters as a watcher. */
    private ClientMessage entry(String room, ServerAddress link, boolean watching) {
        return watching || link.purpose() != ServerAddress.Purpose.JOIN
                ? new ClientMessage.Watch(room)
                : new ClientMessage.Join(room, seatOptions.seat());
    }

    private void showReplay(ServerAddress link) throws InterruptedException {
        ParlourApi api = new ParlourApi(link);
        String code = Objects.requireNonNull(link.room());
        try {
            new ReplayViewer(terminal, new MatchRecording(api.replay(code), Catalog.installed(), api).pages()).show();
        } catch (BadReplayException e) {
            throw CommandFailure.failed("This game cannot be shown. " + e.getMessage());
        }
    }

    private void playPlainly(ClientSettings settings) throws InterruptedException {
        terminal.prepare();
        ServerAddress address = settings.server();
        if (choices.entry() != null && address.purpose() == ServerAddress.Purpose.REPLAY) {
            showReplay(address);
            return;
        }
        try (IdentityFiles identityFiles = new IdentityFiles(config, address, terminal::report);
                PlayerConnection connection = new PlayerConnection(settings, identityFiles, terminal)) {
            if (game != null) {
                useGuestNameOf(
                        connection, GameOptionParser.game(connection.welcome().games(), game));
            }
            terminal.say("Welcome to Parlour, " + connection.welcome().player().name() + ".");
            EntryRequest first = entryRequest(connection);
            RealTimeGuard.check(first.request(), connection);
            Optional<String> another = new PlainGameLoop(connection, terminal).play(first);
            while (another.isPresent()) {
                GameInfo same = GameOptionParser.game(connection.welcome().games(), another.get());
                EntryRequest entry = newGame(same, same.dropIn() ? Mode.WORLD : mode(same), connection);
                another = new PlainGameLoop(connection, terminal).play(entry);
            }
        }
    }

    private static void useGuestNameOf(PlayerConnection connection, GameInfo chosen) throws InterruptedException {
        connection.useGuestName(GameUis.dialogue(chosen.id()).defaultPlayerName());
    }

    private EntryRequest entryRequest(PlayerConnection connection) throws InterruptedException {
        if (choices.entry() != null) {
            return new EntryRequest(choices.entry());
        }
        if (game == null) {
            return fromTheMenu(
                    connection, new PlainAccountMenu(connection, new ParlourApi(connection.server()), terminal));
        }
        GameInfo named = GameOptionParser.game(connection.welcome().games(), game);
        RealTimeGuard.check(named);
        // A wrong --option is refused before any room is compared with it.
        gameOptions.options(named);
        for (Listing unfinished : unfinished(connection)) {
            if (choices.isMetBy(unfinished, named, connection.welcome())) {
                terminal.say("Resuming your unfinished game. To start another instead, add --new.");
                return new EntryRequest(new ClientMessage.Join(unfinished.room()));
            }
        }
        return newGame(named, mode(named), connection);
    }

    private List<Listing> unfinished(PlayerConnection connection) throws InterruptedException {
        return fresh ? List.of() : connection.unfinished();
    }

    private EntryRequest fromTheMenu(PlayerConnection connection, PlainAccountMenu plainAccountMenu)
            throws InterruptedException {
        while (true) {
            List<Item> items = new ArrayList<>();
            connection
                    .welcome()
                    .games()
                    .forEach(info -> items.add(new Item(info.title(), () -> chooseGame(info, connection))));
            for (Listing room : unfinished(connection)) {
                items.add(new Item(
                        "Resume " + RoomText.describe(room),
                        () -> Optional.of(new EntryRequest(new ClientMessage.Join(room.room())))));
            }
            for (PlainAccountMenu.Choice choice : plainAccountMenu.choices()) {
                items.add(new Item(choice.label(), () -> {
                    plainAccountMenu.run(choice);
                    return Optional.empty();
                }));
            }
            Optional<EntryRequest> entry = prompts.choose(
                            "Which game?",
                            items,
                            Item::label,
                            typed -> connection
                                    .entryMeantBy(typed)
                                    .map(waiting -> new Item(typed, () -> Optional.of(waiting))))
                    .action()
                    .run();
            if (entry.isPresent()) {
                return entry.get();
            }
        }
    }

    private Optional<EntryRequest> chooseGame(GameInfo chosen, PlayerConnection connection)
            throws InterruptedException {
        Optional<String> objection = RealTimeGuard.objection(chosen);
        objection.ifPresent(terminal::say);
        return objection.isPresent() ? Optional.empty() : Optional.of(newGame(chosen, mode(chosen), connection));
    }

    private EntryRequest newGame(GameInfo chosen, Mode mode, PlayerConnection connection) throws InterruptedException {
        useGuestNameOf(connection, chosen);
        if (mode == Mode.JOIN || mode == Mode.WATCH) {
            return new EntryRequest(askForRoom(connection.server(), mode == Mode.WATCH));
        }
        GameOptions terms = gameOptions.copy();
        var setup = new TerminalSetupPrompts(terminal, connection, chosen, terms, mode == Mode.BOT, game == null);
        Payload firstMove = GameUis.dialogue(chosen.id()).prepare(setup).orElse(null);
        if (mode == Mode.QUEUE) {
            return new EntryRequest(terms.queue(chosen), firstMove);
        }
        Level level = mode == Mode.BOT && bot == null ? prompts.choose("How strong?", chosen.bots(), Codec::word) : bot;
        return new EntryRequest(terms.create(chosen, level, seat(chosen), seatOptions.bots()), firstMove);
    }

    private Mode mode(GameInfo chosen) {
        if (bot != null) {
            if (!Mode.BOT.suits(chosen)) {
                throw CommandFailure.wrongUsage(chosen.title() + " has no bot.");
            }
            return Mode.BOT;
        }
        if (invite) {
            return Mode.INVITE;
        }
        if (game != null) {
            return chosen.dropIn() ? Mode.WORLD : Mode.QUEUE;
        }
        List<Mode> modes = new ArrayList<>(List.of(Mode.values()));
        modes.removeIf(mode -> !mode.suits(chosen));
        return prompts.choose("How would you like to play?", modes, mode -> mode.label);
    }

    private @Nullable Integer seat(GameInfo chosen) {
        List<String> sides = GameUis.dialogue(chosen.id()).sides();
        if (side == null) {
            if (game != null || sides.isEmpty()) {
                return seatOptions.seat();
            }
            return sides.indexOf(prompts.choose("Which side?", sides, word -> word));
        }
        Integer seat = choices.seat(sides);
        CommandFailure.require(
                seat != null,
                sides.isEmpty()
                        ? chosen.title() + " has no sides to choose from."
                        : "--side is " + String.join(" or ", sides) + ".");
        return seat;
    }

    private ClientMessage askForRoom(ServerAddress server, boolean watching) throws InterruptedException {
        while (true) {
            ServerAddress link;
            try {
                link = server.resolve(prompts.ask("The room's code or link:"));
            } catch (IllegalArgumentException e) {
                terminal.say("That is neither a room's code nor its link.");
                continue;
            }
            String code = Objects.requireNonNull(link.room());
            if (link.purpose() == ServerAddress.Purpose.REPLAY) {
                showReplay(new ServerAddress(server.site(), code));
                throw CommandFailure.done("Goodbye.");
            }
            return entry(code, link, watching);
        }
    }
}
