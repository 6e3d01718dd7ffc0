package dev.parlour.cli.play;

import dev.parlour.cli.alert.TerminalAlerts;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Prompts;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.local.IdentityFiles;
import dev.parlour.cli.menu.PlayChoices;
import dev.parlour.cli.options.GameOptionParser;
import dev.parlour.cli.options.GameOptions;
import dev.parlour.cli.options.SavedClock;
import dev.parlour.cli.plain.AfterGame;
import dev.parlour.cli.plain.EntryRequest;
import dev.parlour.cli.plain.PlainAccountMenu;
import dev.parlour.cli.plain.PlainGameLoop;
import dev.parlour.cli.plain.PlainTournament;
import dev.parlour.cli.plain.PlayerConnection;
import dev.parlour.cli.plain.RealTimeGuard;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Listing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The plain client from its start: it resumes a game, starts the one that the flags name, or shows the first menu. */
final class PlainPlay {
    private final Terminal terminal;
    private final Path config;
    private final PlayChoices choices;
    private final GameOptions flags;

    PlainPlay(Terminal terminal, Path config, PlayChoices choices, GameOptions flags) {
        this.terminal = terminal;
        this.config = config;
        this.choices = choices;
        this.flags = flags;
    }

    void play(ClientSettings settings) throws InterruptedException {
        terminal.prepare();
        ServerAddress address = settings.server();
        if (choices.entry() instanceof ClientMessage.Follow follow) {
            throw CommandFailure.wrongUsage("To follow a tournament line by line, use: ./parlour tournament show "
                    + follow.tournament() + " --follow --server " + address);
        }
        if (choices.entry() != null && address.purpose() == ServerAddress.Purpose.REPLAY) {
            RoomLinks.showReplay(terminal, address);
            return;
        }
        try (TerminalAlerts alerts = TerminalAlerts.plain(terminal, choices.bell());
                IdentityFiles identityFiles = new IdentityFiles(config, address, terminal::report);
                PlayerConnection connection = new PlayerConnection(settings, identityFiles, terminal, alerts)) {
            var newGame =
                    new PlainNewGame(terminal, connection, choices, flags, new SavedClock(identityFiles.folder()));
            if (choices.game() != null) {
                newGame.useGuestNameOf(
                        GameOptionParser.game(connection.welcome().games(), choices.game()));
            }
            terminal.say("Welcome to Parlour, " + connection.welcome().player().name() + ".");
            if (choices.entry() instanceof ClientMessage.Enter entry) {
                PlainTournament.enter(connection, terminal, entry.tournament());
            } else {
                playGames(connection, newGame);
            }
        }
    }

    private void playGames(PlayerConnection connection, PlainNewGame newGame) throws InterruptedException {
        EntryRequest first = entryRequest(connection, newGame);
        RealTimeGuard.check(first.request(), connection);
        AfterGame next = new PlainGameLoop(connection, terminal).play(first);
        while (next instanceof AfterGame.Another another) {
            GameInfo same = GameOptionParser.game(connection.welcome().games(), another.game());
            next = new PlainGameLoop(connection, terminal).play(newGame.another(same));
        }
        if (next instanceof AfterGame.NextRound round) {
            PlainTournament.resume(connection, terminal, round);
        }
    }

    private EntryRequest entryRequest(PlayerConnection connection, PlainNewGame newGame) throws InterruptedException {
        if (choices.entry() != null) {
            return new EntryRequest(choices.entry());
        }
        if (choices.game() == null) {
            return fromTheMenu(connection, newGame);
        }
        GameInfo named = GameOptionParser.game(connection.welcome().games(), choices.game());
        RealTimeGuard.check(named);
        // A wrong --option is refused before any room is compared with it.
        flags.options(named);
        for (Listing unfinished : unfinished(connection)) {
            if (choices.isMetBy(unfinished, named, connection.welcome())) {
                terminal.say("Resuming your unfinished game. To start another instead, add --new.");
                return new EntryRequest(new ClientMessage.Join(unfinished.room()));
            }
        }
        return newGame.start(named);
    }

    private List<Listing> unfinished(PlayerConnection connection) throws InterruptedException {
        return choices.fresh() ? List.of() : connection.unfinished();
    }

    private EntryRequest fromTheMenu(PlayerConnection connection, PlainNewGame newGame) throws InterruptedException {
        var accountMenu = new PlainAccountMenu(connection, new ParlourApi(connection.server()), terminal);
        var challengeMenu = new PlainChallengeMenu(terminal, connection, newGame);
        while (true) {
            List<PlainItem> items = new ArrayList<>();
            connection
                    .welcome()
                    .games()
                    .forEach(info -> items.add(new PlainItem(info.title(), () -> chooseGame(info, newGame))));
            for (Listing room : unfinished(connection)) {
                String turn = connection.isTurnIn(room.room()) ? " (your turn)" : "";
                items.add(PlainItem.joining("Resume " + RoomText.describe(room) + turn, room.room()));
            }
            for (PlainAccountMenu.Choice choice : accountMenu.choices()) {
                items.add(PlainItem.staying(choice.label(), () -> accountMenu.run(choice)));
            }
            items.add(challengeMenu.item());
            Optional<EntryRequest> entry = new Prompts(terminal)
                    .choose(
                            "Which game?",
                            items,
                            PlainItem::label,
                            typed -> challengeMenu.meantBy(typed).or(() -> command(connection, typed)))
                    .action()
                    .run();
            if (entry.isPresent()) {
                return entry.get();
            }
        }
    }

    /** Acts on an answer to something that has come up since the menu was shown. */
    private static Optional<PlainItem> command(PlayerConnection connection, String typed) {
        return connection.challenges().turnDown(typed)
                ? Optional.of(new PlainItem(typed, Optional::empty))
                : connection.entryMeantBy(typed).map(waiting -> new PlainItem(typed, () -> Optional.of(waiting)));
    }

    private Optional<EntryRequest> chooseGame(GameInfo chosen, PlainNewGame newGame) throws InterruptedException {
        Optional<String> objection = RealTimeGuard.objection(chosen);
        objection.ifPresent(terminal::say);
        return objection.isPresent() ? Optional.empty() : Optional.of(newGame.start(chosen));
    }
}
