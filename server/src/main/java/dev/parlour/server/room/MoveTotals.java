package dev.parlour.server.room;

import dev.parlour.match.Seed;
import dev.parlour.protocol.Payload;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * What a room remembers of one seat's moves. A move may take megabytes once it is parsed, so none is kept: a digest is
 * enough to know the last one when it is sent again.
 *
 * @param bytes the size of their JSON
 * @param last the SHA-256 of the newest
 */
public record MoveTotals(int count, long bytes, @Nullable String last) {
    static final MoveTotals NONE = new MoveTotals(0, 0, null);

    /** About what an entry takes in the store, besides the JSON of its move. */
    static final int BYTES_PER_ENTRY = 64;

    MoveTotals plus(Payload move) {
        byte[] json = json(move);
        return new MoveTotals(count + 1, bytes + json.length, digest(json));
    }

    MoveTotals plusMissedTurn() {
        return new MoveTotals(count + 1, bytes, null);
    }

    MoveTotals withoutLast() {
        return new MoveTotals(count, bytes, null);
    }

    boolean endsWith(Payload move) {
        return digest(json(move)).equals(last);
    }

    long storedBytes() {
        return bytes + (long) count * BYTES_PER_ENTRY;
    }

    private static byte[] json(Payload move) {
        return move.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static String digest(byte[] json) {
        return Base64.getEncoder().encodeToString(Seed.sha256(json));
    }
}
