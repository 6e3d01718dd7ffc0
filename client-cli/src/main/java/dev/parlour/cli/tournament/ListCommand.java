package dev.parlour.cli.tournament;

import dev.parlour.cli.text.TournamentText;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.TournamentList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code tournament list} command. */
@Command(name = "list", description = "Prints the listed tournaments, newest first.")
final class ListCommand extends Subcommand {
    private static final int PAGE_SIZE = 50;

    @Option(names = "--status", paramLabel = "STATUS", description = "Only those that are open, playing or over.")
    private Tournament.@Nullable Status status;

    @Option(names = "--page", paramLabel = "N", description = "Which page of " + PAGE_SIZE + ". Default: 1.")
    private int page = 1;

    @Option(names = "--server", paramLabel = "URL", description = "The server's address. Default: localhost:8080.")
    private ServerAddress server = ServerAddress.parse("localhost");

    @Option(names = "--json", description = "Print the page as a line of JSON.")
    private boolean json;

    @Override
    void run() throws InterruptedException {
        TournamentList list = new ParlourApi(server).tournaments(status, page, PAGE_SIZE);
        if (json) {
            terminal().say(Codec.write(list));
            return;
        }
        list.tournaments()
                .forEach(
                        item -> terminal().say(item.code() + "  " + item.name() + ": " + TournamentText.summary(item)));
        if (list.tournaments().isEmpty()) {
            terminal().report("None is listed. One that was created with --unlisted is found by its code.");
        } else if (list.more()) {
            terminal().report("There are more: add --page " + (page + 1) + ".");
        }
    }
}
