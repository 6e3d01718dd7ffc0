package dev.parlour.cli.replay;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.local.TextFiles;
import dev.parlour.cli.options.PluginOptions;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.match.BadReplayException;
import dev.parlour.match.Catalog;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds a finished game, and shows or verifies it. */
@Command(name = "replay", description = "Shows a finished game, or checks it against its commitment.")
public final class ReplayCommand implements Callable<Integer> {
    private static final int HEAD_CHARS = 4096;

    /** A room's code or link, perhaps with the punctuation that was copied with it. */
    private static final Pattern ROOM = Pattern.compile(
            "[\\s<(\"']*(?:[A-Za-z0-9 -]+|.+/(?:r|watch|replay|api/replays)/[A-Za-z0-9-]+/?)[\\s>)\"'.,]*");

    @Parameters(paramLabel = "CODE|FILE", description = "A room's code or link, a saved replay, or a PGN file.")
    private String source = "";

    @Option(names = "--game", paramLabel = "N", description = "Which game of a PGN file. Default: 1.")
    private int number = 1;

    @Option(names = "--verify", description = "Check the seed, the moves and the result; exit with 1 on a fault.")
    private boolean verify;

    @Option(names = "--server", paramLabel = "URL", description = "The server's address. Default: localhost:8080.")
    private ServerAddress server = ServerAddress.parse("localhost");

    @Mixin
    private PluginOptions plugins = new PluginOptions();

    private final Terminal terminal;

    public ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        try {
            Recording recording = load(plugins.catalog());
            if (verify) {
                terminal.say(recording.verify());
            } else {
                new ReplayViewer(terminal, recording.pages()).show();
            }
        } catch (BadReplayException e) {
            throw CommandFailure.failed(source + ": " + e.getMessage());
        }
        return ExitCode.OK;
    }

    private static Recording fetch(ServerAddress from, String code, Catalog catalog) throws InterruptedException {
        ParlourApi api = new ParlourApi(from);
        return new MatchRecording(api.replay(code), catalog, api);
    }

    private Recording load(Catalog catalog) throws InterruptedException {
        if (new File(source).exists() || !ROOM.matcher(source).matches()) {
            return TextFiles.read(source, text -> readFile(text, catalog));
        }
        if (number != 1) {
            throw Recording.noSuchGame(number, 1);
        }
        try {
            ServerAddress room = server.resolve(source.replace("/api/replays/", "/replay/"));
            return fetch(room, Objects.requireNonNull(room.room()), catalog);
        } catch (IllegalArgumentException e) {
            throw CommandFailure.wrongUsage(e.getMessage() + ".");
        }
    }

    /** Tells the file's format from its first characters. */
    private Recording readFile(BufferedReader text, Catalog catalog) throws IOException {
        CharBuffer start = CharBuffer.allocate(HEAD_CHARS);
        text.mark(HEAD_CHARS + 1);
        text.read(start);
        text.reset();
        String head = start.flip().toString();
        if (JsonReplayFormat.recognises(head)) {
            return JsonReplayFormat.read(text, number, catalog);
        }
        CommandFailure.require(
                PgnRecording.recognises(head),
                source + " is not a replay. A server gives one at /api/replays/CODE once a game is over.");
        return PgnRecording.read(text, number);
    }
}
