package dev.parlour.cli;

import dev.parlour.cli.local.SavedText;
import dev.parlour.cli.local.Stop;
import dev.parlour.match.GameCatalog;
import java.nio.CharBuffer;
import java.util.stream.Stream;

/** Reads a finished game from a file, whose format is told by its content. */
final class ReplayFiles {
    private static final int HEAD = 4096;

    private ReplayFiles() {}

    static Recording read(String file, int number, GameCatalog catalog) {
        return SavedText.read(file, text -> {
            CharBuffer start = CharBuffer.allocate(HEAD);
            text.mark(HEAD + 1);
            text.read(start);
            text.reset();
            String head = start.flip().toString();
            return Stream.of(new JsonReplayFormat(catalog), new PgnReplayFormat())
                    .filter(format -> format.recognises(head))
                    .findFirst()
                    .orElseThrow(() -> Stop.wrongUsage(
                            file + " is not a replay. A server gives one at /api/replays/CODE once a game is over."))
                    .read(text, number);
        });
    }
}
