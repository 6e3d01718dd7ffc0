package dev.parlour.cli.replay;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.match.BadReplayException;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import java.io.IOException;
import java.io.Reader;
import java.util.stream.Stream;

/** A replay as {@code /api/replays/CODE} gives it. */
final class JsonReplayFormat {
    private static final int MAX_CHARS = 16 << 20;

    private JsonReplayFormat() {}

    static boolean recognises(String head) {
        // Any two will do: a tool may have sorted the fields, which puts some of them after all the moves.
        return head.stripLeading().startsWith("{")
                && Stream.of("format", "game", "commitment", "seed", "moves")
                                .filter(field -> head.contains('"' + field + '"'))
                                .count()
                        >= 2;
    }

    static Recording read(Reader text, int number, Catalog catalog) throws IOException {
        if (number != 1) {
            throw Recording.noSuchGame(number, 1);
        }
        String json = whole(text);
        try {
            Payload fields = Payload.parse(json);
            if (fields.json().path("format").asInt(Replay.FORMAT) != Replay.FORMAT) {
                throw CommandFailure.wrongUsage("This client reads replays of format " + Replay.FORMAT + " only.");
            }
            if (!fields.json().hasNonNull("result")) {
                throw new BadReplayException("The end is missing: the record has no result.");
            }
            return new MatchRecording(fields.as(Replay.class), catalog, null);
        } catch (BadJsonException e) {
            boolean cut = json.chars().filter(c -> c == '{').count()
                    > json.chars().filter(c -> c == '}').count();
            throw new BadReplayException(
                    cut ? "The end is missing: the file is cut off." : "The record is damaged: " + e.getMessage());
        }
    }

    private static String whole(Reader text) throws IOException {
        StringBuilder json = new StringBuilder();
        for (int next = text.read(); next >= 0; next = text.read()) {
            if (json.append((char) next).length() > MAX_CHARS) {
                throw CommandFailure.wrongUsage("A replay may have at most " + MAX_CHARS + " characters.");
            }
        }
        return json.toString();
    }
}
