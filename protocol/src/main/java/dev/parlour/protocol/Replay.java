package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished game, whole: what {@code /api/replays/CODE} gives. Its moves, folded through that version of the game's
 * rules from that seed, give every position again.
 *
 * @param format 1
 * @param date when the room opened, in milliseconds since 1970
 * @param players by seat, with their ratings as the game left them
 */
public record Replay(
        int format,
        String room,
        String game,
        int version,
        Payload options,
        @Nullable TimeControl clock,
        boolean rated,
        long date,
        List<Participant> players,
        String commitment,
        String seed,
        List<Turn> moves,
        Result result) {
    public static final int FORMAT = 1;

    /** An accepted move, and the milliseconds that its seat then had left, if there was a clock. */
    public record Turn(int seat, Payload move, @Nullable Long left) {}
}
