package dev.parlour.cli.tournament;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.client.ServerAddress;
import dev.parlour.client.TournamentAddress;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say which tournament is meant. */
final class TournamentArgument {
    @Parameters(index = "0", paramLabel = "CODE", description = "The tournament's code, or its link.")
    private String codeOrLink = "";

    @Option(names = "--server", paramLabel = "URL", description = "The server's address. Default: localhost:8080.")
    private ServerAddress server = ServerAddress.parse("localhost");

    TournamentAddress address() {
        try {
            return TournamentAddress.resolve(server, codeOrLink);
        } catch (IllegalArgumentException e) {
            throw CommandFailure.wrongUsage(e.getMessage() + ".");
        }
    }
}
