package dev.parlour.cli.tournament;

import static dev.parlour.cli.console.CommandFailure.require;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.options.AccountOption;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.TournamentAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.Tournament;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code tournament show} command. */
@Command(name = "show", description = "Prints a tournament's standings, cross-table and games in play.")
final class ShowCommand extends Subcommand {
    @Mixin
    private TournamentArgument argument = new TournamentArgument();

    @Option(names = "--games", description = "List the finished games too, with their rooms' codes.")
    private boolean games;

    @Option(names = "--csv", description = "Print the standings as CSV.")
    private boolean csv;

    @Option(names = "--pgn", description = "Print the finished games of a chess tournament as PGN.")
    private boolean pgn;

    @Option(names = "--json", description = "Print the tournament as a line of JSON.")
    private boolean json;

    @Option(
            names = "--follow",
            description = "Print each change until the tournament is over. With --csv or --pgn, print only then.")
    private boolean follow;

    @Mixin
    private AccountOption account = new AccountOption();

    @Override
    void run() throws InterruptedException {
        require(
                Stream.of(games, csv, pgn, json).filter(given -> given).count() <= 1,
                "Give only one of --games, --csv, --pgn and --json.");
        TournamentAddress address = argument.address();
        ParlourApi api = new ParlourApi(address.server());
        ShowReport report = new ShowReport(address, games);
        if (follow) {
            follow(address, report);
        }
        if (csv || pgn) {
            String file = api.tournamentFile(address.code(), csv ? "csv" : "pgn");
            // The byte-order mark is for a spreadsheet, and a terminal may draw it.
            terminal()
                    .say((terminal().interactive() ? file.replace("\uFEFF", "") : file)
                            .lines()
                            .toList());
        } else if (!follow) {
            print(api.tournament(address.code()), report);
        }
    }

    private void follow(TournamentAddress address, ShowReport report) throws InterruptedException {
        try (CommandEventQueue events = new AccountConnector(terminal(), config(), address.server(), account)
                .connect(null)
                .orElseGet(() -> new CommandEventQueue(ClientSettings.of(address.server()), activity -> {}))) {
            events.welcome(terminal());
            events.ask(new ClientMessage.Follow(address.code(), null));
            Tournament shown = null;
            while (shown == null || shown.status() != Tournament.Status.OVER) {
                Tournament next = nextStandings(events);
                if (!csv && !pgn && !next.equals(shown)) {
                    print(next, report);
                }
                shown = next;
            }
        }
    }

    private Tournament nextStandings(CommandEventQueue events) throws InterruptedException {
        while (true) {
            CommandEvent event = events.next(Duration.ofMinutes(1));
            if (event instanceof CommandEvent.ConnectionStatus status) {
                terminal().report(status.line());
            } else if (event instanceof CommandEvent.Received received) {
                if (received.message() instanceof ServerMessage.Standings standings) {
                    return standings.tournament();
                }
                if (received.message() instanceof ServerMessage.Failure refusal) {
                    throw CommandFailure.failed(refusal.message());
                }
            }
        }
    }

    private void print(Tournament tournament, ShowReport report) {
        terminal().say(json ? List.of(Codec.write(tournament)) : report.next(tournament));
    }
}
