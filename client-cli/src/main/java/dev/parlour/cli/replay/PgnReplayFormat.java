package dev.parlour.cli.replay;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.games.chess.pgn.PgnEntry;
import dev.parlour.games.chess.pgn.PgnReader;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;

/** Chess games in PGN. */
final class PgnReplayFormat implements ReplayFormat {
    private static final Pattern TAG_OR_MOVE =
            Pattern.compile("\\[ *\\w+ *\"|\\b1\\.\\s*\\p{Lu}?[a-h][1-4]|\\A\\s*N?[a-h][1-4]");

    @Override
    public boolean recognises(String head) {
        return TAG_OR_MOVE.matcher(head).find();
    }

    @Override
    public Recording read(Reader text, int number) throws IOException {
        PgnReader games = new PgnReader(text);
        long seen = 0;
        for (var next = games.next(); next.isPresent(); next = games.next()) {
            seen++;
            if (seen == number) {
                if (next.get() instanceof PgnEntry.Fault fault) {
                    throw CommandFailure.wrongUsage(fault.sentence());
                }
                return new PgnRecording((PgnEntry.Game) next.get(), games.next().isPresent());
            }
        }
        throw ReplayFormat.noSuchGame(number, seen);
    }
}
