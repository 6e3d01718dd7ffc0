package dev.parlour.cli.tournament;

import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.options.AccountOption;
import dev.parlour.cli.options.GameOptionParser;
import dev.parlour.cli.options.GameOptions;
import dev.parlour.cli.text.TournamentText;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.client.TournamentAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code tournament create} command. Only the code goes to standard output, so that a script can take it. */
@Command(name = "create", description = "Creates a tournament, and prints its code.")
final class CreateCommand extends Subcommand {
    record Created(String code, String link) {}

    @Option(names = "--game", required = true, paramLabel = "GAME", description = "A game for two, such as chess.")
    private String game = "";

    @Option(
            names = "--format",
            required = true,
            paramLabel = "FORMAT",
            description = "round-robin, where each pair plays from both seats, or swiss.")
    private String format = "";

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "The rounds of a Swiss. Default: by the number of entrants.")
    private @Nullable Integer rounds;

    @Option(names = "--name", paramLabel = "NAME", description = "The tournament's name.")
    private @Nullable String name;

    @Option(names = "--rated", description = "Let its games change ratings.")
    private boolean rated;

    @Option(names = "--unlisted", description = "Show it only to those who have its code.")
    private boolean unlisted;

    @Mixin
    private GameOptions gameOptions = new GameOptions();

    @Mixin
    private AccountOption account = new AccountOption();

    @Option(names = "--json", description = "Print a line of JSON: code, link.")
    private boolean json;

    @Override
    void run() throws InterruptedException {
        ServerAddress server = gameOptions.address(null);
        ClientMessage request = request(server);
        try (CommandEventQueue events = new AccountConnector(terminal(), config(), server, account)
                .connect(null)
                .orElseThrow(() -> CommandFailure.failed(
                        "Only a registered player can create a tournament. Add --account NAME to this command."))) {
            Tournament created = ((Standings) events.ask(request)).tournament();
            String link = new TournamentAddress(server, created.code()).link();
            terminal().say(json ? Codec.write(new Created(created.code(), link)) : created.code());
            terminal().report(created.name() + ": " + TournamentText.terms(created));
            terminal().report("Share this link: " + link);
            terminal().report("When all have entered: ./parlour tournament start " + link);
        }
    }

    private ClientMessage request(ServerAddress server) throws InterruptedException {
        Tournament.Format chosen = format();
        CommandFailure.require(
                rounds == null || chosen == Tournament.Format.SWISS,
                "--rounds is for a Swiss. A round robin has as many as its entrants need.");
        GameInfo info = GameOptionParser.game(new ParlourApi(server).games(), game);
        return new ClientMessage.CreateTournament(
                info.id(),
                chosen,
                name,
                gameOptions.options(info),
                gameOptions.clock(),
                rated,
                rounds,
                !unlisted,
                null);
    }

    private Tournament.Format format() {
        return switch (format.toLowerCase(Locale.ROOT).replaceAll("[-_\\s]", "")) {
            case "roundrobin" -> Tournament.Format.ROUND_ROBIN;
            case "swiss" -> Tournament.Format.SWISS;
            default -> throw CommandFailure.wrongUsage("--format is round-robin or swiss, and not '" + format + "'.");
        };
    }
}
