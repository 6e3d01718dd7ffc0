package dev.parlour.cli.play;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Prompts;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.fullscreen.FullScreen;
import dev.parlour.cli.local.IdentityFiles;
import dev.parlour.cli.local.ReturnCommand;
import dev.parlour.cli.local.SavedIdentity;
import dev.parlour.cli.menu.PlayChoices;
import dev.parlour.cli.options.AccountOption;
import dev.parlour.cli.options.GameOptions;
import dev.parlour.cli.options.SeatChoice;
import dev.parlour.cli.options.SeatOptions;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ServerAddress;
import dev.parlour.client.TournamentAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Player;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code play} command. It reads the flags, and leaves the rest to the full-screen or the plain client. */
@Command(
        name = "play",
        description = {
            "Plays a game in the terminal.",
            "With a GAME it resumes your unfinished game or looks for an opponent; with none it shows menus."
        })
public final class PlayCommand implements Callable<Integer> {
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

    @Option(names = "--challenge", paramLabel = "NAME", description = "Challenge a registered player to the GAME.")
    private @Nullable String challenge;

    @Option(names = "--rated", description = "With --challenge: play for ratings, in seats that are drawn.")
    private boolean rated;

    @Option(
            names = "--side",
            paramLabel = "SIDE",
            description = "In a game that you open: random, or white or black in chess.")
    private @Nullable String side;

    @Option(names = "--join", paramLabel = "CODE", description = "Join a friend's room, by its code or link.")
    private @Nullable String join;

    @Option(names = "--watch", paramLabel = "CODE", description = "Watch a room, by its code or link.")
    private @Nullable String watch;

    @Option(
            names = "--tournament",
            paramLabel = "CODE",
            description = "Enter a tournament, by its code or link, and play it through.")
    private @Nullable String tournament;

    @Option(names = "--new", description = "Start a new game even if you have an unfinished one.")
    private boolean fresh;

    @Option(names = "--plain", description = "Play line by line, as is done anyway for a pipe or a dumb terminal.")
    private boolean plain;

    @Option(names = "--no-bell", description = "Do not ring the terminal's bell when a game needs you.")
    private boolean noBell;

    @Option(names = "--no-mouse", description = "Leave the mouse to the terminal, for selecting text.")
    private boolean noMouse;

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
        checkWayToPlay();
        Optional<TournamentAddress> named = tournamentAddress();
        ServerAddress address =
                named.map(TournamentAddress::server).orElseGet(() -> gameOptions.address(watch != null ? watch : join));
        CommandFailure.require(name == null || as == null, "Give either --name or --as.");
        CommandFailure.require(
                !account.isGiven() || (name == null && as == null), "With --account, leave out --name and --as.");
        checkSeats(address);
        choices = new PlayChoices(
                named.map(this::tournamentEntry).or(() -> entry(address)).orElse(null),
                game,
                bot,
                invite,
                side,
                gameOptions.typed(),
                gameOptions.clock(),
                fresh,
                seatOptions.choice(),
                seatOptions.bots(),
                challenge,
                rated,
                !noBell);
        ClientSettings settings = ClientSettings.of(address).withName(name);
        settings = settings.withToken(
                account.isGiven()
                        ? SavedIdentity.keep(
                                account.signIn(settings, terminal),
                                new IdentityFiles(config, address, terminal::report))
                        : savedToken(address));
        terminal.release();
        if (plain || !terminal.isAScreen() || !FullScreen.play(settings, config, choices, !noMouse, terminal::report)) {
            new PlainPlay(terminal, config, choices, gameOptions).play(settings);
        }
        return ExitCode.OK;
    }

    private void checkWayToPlay() {
        CommandFailure.require(
                Stream.of(bot, challenge, join, watch).filter(Objects::nonNull).count() + (invite ? 1 : 0) <= 1,
                "Give only one of --bot, --private, --challenge, --join and --watch; --bots means --private.");
        CommandFailure.require(
                tournament == null || !(opensARoom() || join != null || watch != null),
                "A tournament opens its own games, so leave out --bot, --private, --challenge, --join and --watch.");
        CommandFailure.require(
                side == null || opensARoom(), "--side goes with --bot or --private, or with --challenge.");
        CommandFailure.require(
                challenge == null || (game != null && !challenge.isBlank()),
                "--challenge needs a GAME and a name, as in: play chess --challenge Anne");
        CommandFailure.require(
                !rated || challenge != null, "--rated goes with --challenge. A quick match is rated anyway.");
        CommandFailure.require(
                !rated
                        || (seatOptions.seat() == null
                                && (side == null
                                        || SeatChoice.named(side, List.of()).isPresent())),
                "The seats of a rated game are drawn, so leave out --side and --seat.");
    }

    /** Finds the tournament that is named: by its own flag, or by its link where a room's was expected. */
    private Optional<TournamentAddress> tournamentAddress() {
        try {
            return tournament != null
                    ? Optional.of(TournamentAddress.resolve(gameOptions.address(null), tournament))
                    : Optional.ofNullable(watch != null ? watch : join).flatMap(TournamentAddress::ofLink);
        } catch (IllegalArgumentException e) {
            throw CommandFailure.wrongUsage(e.getMessage() + ".");
        }
    }

    private ClientMessage tournamentEntry(TournamentAddress named) {
        CommandFailure.require(
                gameOptions.clock() == null && gameOptions.typed().isEmpty(),
                "A tournament has its own options and clock, so leave out --option and --clock.");
        return watch != null
                ? new ClientMessage.Follow(named.code(), null)
                : new ClientMessage.Enter(named.code(), null);
    }

    private boolean opensARoom() {
        return bot != null || invite || challenge != null;
    }

    private void checkSeats(ServerAddress address) throws InterruptedException {
        if (!seatOptions.isSeatGiven() && seatOptions.bots() == null) {
            return;
        }
        CommandFailure.require(side == null || !seatOptions.isSeatGiven(), "Give either --side or --seat.");
        if (entry(address).orElse(null) instanceof ClientMessage.Join entry) {
            seatOptions.checkForJoining(address, entry.room());
        } else if (game != null && opensARoom()) {
            seatOptions.checkForOpening(address, game, gameOptions);
        } else {
            throw CommandFailure.wrongUsage(
                    "--bots needs a GAME, and --seat needs --join, or a GAME with --bot, --private or --challenge.");
        }
    }

    /** Returns the token of the saved player who is meant, or null if any free one will do. */
    private @Nullable String savedToken(ServerAddress address) {
        try (IdentityFiles identityFiles = new IdentityFiles(config, address, terminal::report)) {
            if (as != null) {
                return ReturnCommand.findByTag(identityFiles, as).token();
            }
            if (choices.entry() instanceof ClientMessage.Join entry) {
                return tokenAmong(
                        ReturnCommand.seatedIn(address, identityFiles, name),
                        "has a seat in that room",
                        player -> ReturnCommand.command(entry.room(), address, player));
            }
            if (choices.entry() instanceof ClientMessage.ToTournament entry) {
                return tokenAmong(
                        ReturnCommand.takingPartIn(entry.tournament(), address, identityFiles, name),
                        "has a part in that tournament",
                        player -> ReturnCommand.toTournament(entry.tournament(), address, player));
            }
            return null;
        }
    }

    /** Returns the token of the one saved player who fits, and asks which is meant if several do. */
    private @Nullable String tokenAmong(
            List<IdentityFiles.Identity> fitting, String how, Function<Player, String> returnCommand) {
        if (fitting.size() < 2) {
            return fitting.isEmpty() ? null : fitting.get(0).token();
        }
        String doubt = "More than one player saved on this machine " + how + ".";
        if (terminal.interactive()) {
            return prompts.choose(
                            doubt + " Which are you?",
                            fitting,
                            saved -> saved.player().name())
                    .token();
        }
        fitting.forEach(saved -> terminal.report(saved.player().name() + ": " + returnCommand.apply(saved.player())));
        throw CommandFailure.wrongUsage(doubt + " Give one of the commands above.");
    }

    private Optional<ClientMessage> entry(ServerAddress address) {
        String room = address.room();
        if (room == null || opensARoom()) {
            return Optional.empty();
        }
        gameOptions.requireNoTerms();
        return Optional.of(RoomLinks.entry(room, address, watch != null, seatOptions.seat()));
    }
}
