package dev.parlour.cli;

import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.match.Audit;
import dev.parlour.match.BadReplayException;
import dev.parlour.match.Catalog;
import dev.parlour.match.Playback;
import dev.parlour.protocol.Replay;
import java.io.File;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds a finished game, and shows or verifies it. */
@Command(name = "replay", description = "Shows a finished game, or checks it against its commitment.")
final class ReplayCommand implements Callable<Integer> {
    private static final Pattern CODE = Pattern.compile("[A-Za-z0-9 -]+");
    private static final Pattern LINK = Pattern.compile("(.+)/(?:r|api/replays)/([A-Za-z0-9-]+)/?");

    @Parameters(paramLabel = "CODE|FILE", description = "A room's code or link, or a saved replay.")
    private String source = "";

    @Option(names = "--verify", description = "Check the seed, the moves and the result; exit with 1 on a fault.")
    private boolean verify;

    @Option(names = "--server", paramLabel = "URL", description = "The server's address. Default: localhost:8080.")
    private ServerAddress server = ServerAddress.parse("localhost");

    private final Terminal terminal;

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        try {
            Replay replay = load();
            if (verify) {
                Audit.verify(replay, Catalog.installed());
                terminal.say("Room " + replay.room() + " is verified: the seed matches the commitment, all "
                        + replay.moves().size() + " moves are legal, and the result fits them.");
            } else {
                new ReplayViewer(terminal, replay, Playback.frames(replay, Catalog.installed())).show();
            }
        } catch (BadReplayException e) {
            throw Stop.failed(source + ": " + e.getMessage());
        }
        return ExitCode.OK;
    }

    private Replay load() throws InterruptedException {
        Matcher link = LINK.matcher(source.strip());
        if (new File(source).exists()
                || !(link.matches() || CODE.matcher(source).matches())) {
            return ReplayFiles.read(source);
        }
        if (!link.matches()) {
            return new ParlourApi(server).replay(source);
        }
        try {
            return new ParlourApi(ServerAddress.parse(link.group(1))).replay(link.group(2));
        } catch (IllegalArgumentException e) {
            throw Stop.wrongUsage(e.getMessage() + ".");
        }
    }
}
