package dev.parlour.cli.tournament;

import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.options.AccountOption;
import dev.parlour.cli.text.TournamentText;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.TournamentAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Standing;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A subcommand that sends one request as the tournament's creator. */
abstract class CreatorCommand extends Subcommand {
    @Mixin
    private TournamentArgument argument = new TournamentArgument();

    @Mixin
    private AccountOption account = new AccountOption();

    abstract ClientMessage request(Tournament tournament);

    /** Says what was done, given the tournament as it was before. */
    abstract String confirmation(Tournament before, Tournament after);

    @Override
    final void run() throws InterruptedException {
        TournamentAddress address = argument.address();
        Tournament before = new ParlourApi(address.server()).tournament(address.code());
        ClientMessage request = request(before);
        try (CommandEventQueue events = new AccountConnector(terminal(), config(), address.server(), account)
                .connect(before.creator())
                .orElseThrow(() -> CommandFailure.failed("Only its creator, " + before.creator()
                        + ", can do that. If that is you, add --account NAME to this command."))) {
            terminal().say(confirmation(before, ((Standings) events.ask(request)).tournament()));
        }
    }

    @Command(name = "start", description = "Closes the entries of your tournament, and opens its first games.")
    static final class Start extends CreatorCommand {
        @Override
        ClientMessage request(Tournament tournament) {
            return new ClientMessage.StartTournament(tournament.code());
        }

        @Override
        String confirmation(Tournament before, Tournament after) {
            boolean cut = before.rounds() != null && !before.rounds().equals(after.rounds());
            return "Started " + after.name() + ": " + after.standings().size() + " entrants, "
                    + TournamentText.count(Objects.requireNonNullElse(after.rounds(), 1), "round") + "."
                    + (cut ? " So few cannot play " + before.rounds() + " rounds." : "");
        }
    }

    @Command(name = "cancel", description = "Ends your tournament where it stands, with the games in play.")
    static final class Cancel extends CreatorCommand {
        @Override
        ClientMessage request(Tournament tournament) {
            return new ClientMessage.CancelTournament(tournament.code());
        }

        @Override
        String confirmation(Tournament before, Tournament after) {
            return "Cancelled " + after.name() + ".";
        }
    }

    @Command(name = "add-bot", description = "Enters one of the server's bots in your tournament.")
    static final class AddBot extends CreatorCommand {
        @Option(names = "--level", paramLabel = "LEVEL", description = "easy, normal or hard. Default: normal.")
        private Level level = Level.NORMAL;

        @Override
        ClientMessage request(Tournament tournament) {
            return new ClientMessage.Enter(tournament.code(), level);
        }

        @Override
        String confirmation(Tournament before, Tournament after) {
            return "Added a bot. " + TournamentText.progress(after);
        }
    }

    @Command(name = "remove", description = "Takes an entrant out of your tournament. A game in play is lost.")
    static final class Remove extends CreatorCommand {
        @Parameters(
                index = "1",
                paramLabel = "ENTRANT",
                description = "The name as show prints it or, before the start, the number.")
        private String entrant = "";

        @Override
        ClientMessage request(Tournament tournament) {
            return new ClientMessage.Withdraw(
                    tournament.code(), find(tournament).entrant());
        }

        @Override
        String confirmation(Tournament before, Tournament after) {
            return "Removed " + find(before).name() + ".";
        }

        /** After the start the table shows places, which must not be mistaken for the entrants' numbers. */
        private Standing find(Tournament tournament) {
            String typed = entrant.strip();
            boolean open = tournament.status() == Tournament.Status.OPEN;
            List<Predicate<Standing>> matches = List.of(
                    row -> row.name().equals(typed),
                    row -> row.name().equalsIgnoreCase(typed),
                    row -> open && String.valueOf(row.entrant()).equals(typed));
            return matches.stream()
                    .map(match -> tournament.standings().stream().filter(match).toList())
                    .filter(found -> found.size() == 1)
                    .map(found -> found.get(0))
                    .findFirst()
                    .orElseThrow(() -> CommandFailure.wrongUsage(
                            "No one entrant is called '" + typed + "'. Give the name as tournament show prints it."));
        }
    }
}
