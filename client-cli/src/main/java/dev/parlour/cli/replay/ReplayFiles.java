package dev.parlour.cli.replay;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.local.TextFiles;
import dev.parlour.match.GameCatalog;
import java.nio.CharBuffer;
import java.util.stream.Stream;

/** Reads a finished game from a file, whose format is told by its content. */
final class ReplayFiles {
    private static final int HEAD = 4096;

    private ReplayFiles() {}

    static Recording read(String file, int number, GameCatalog catalog) {
        return TextFiles.read(file, text -> {
            CharBuffer start = CharBuffer.allocate(HEAD);
            text.mark(HEAD + 1);
            text.read(start);
            text.reset();
            String head = start.flip().toString();
            return Stream.of(new JsonReplayFormat(catalog), new PgnReplayFormat())
                    .filter(format -> format.recognises(head))
                    .findFirst()
                    .orElseThrow(() -> CommandFailure.wrongUsage(
                            file + " is not a replay. A server gives one at /api/replays/CODE once a game is over."))
                    .read(text, number);
        });
    }
}
