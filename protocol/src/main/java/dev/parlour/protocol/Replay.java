package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The full record of a finished game, as {@code /api/replays/CODE} gives it. Applying its moves under that version of
 * the rules, with that seed, reproduces every position.
 *
 * @param format 1
 * @param date when the room opened, in milliseconds since 1970
 * @param players by seat, with their ratings as the game left them; null for a seat of a shared world that was free at the end
 * @param ticks how often a game that moves by itself had done so by the end
 * @param truncated true if the history reached its cap, so that the moves and ticks are only the first part of the game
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
        List<@Nullable Participant> players,
        String commitment,
        String seed,
        List<Turn> moves,
        @Nullable Long ticks,
        Result result,
        @Nullable Boolean truncated) {
    public static final int FORMAT = 1;

    /** Makes the replay of a game whose moves are all there. */
    public Replay(
            int format,
            String room,
            String game,
            int version,
            Payload options,
            @Nullable TimeControl clock,
            boolean rated,
            long date,
            List<@Nullable Participant> players,
            String commitment,
            String seed,
            List<Turn> moves,
            @Nullable Long ticks,
            Result result) {
        this(
                format,
                room,
                game,
                version,
                options,
                clock,
                rated,
                date,
                players,
                commitment,
                seed,
                moves,
                ticks,
                result,
                null);
    }

    /** Gives a copy with other players and moves. */
    public Replay with(List<@Nullable Participant> otherPlayers, List<Turn> otherMoves) {
        return new Replay(
                format,
                room,
                game,
                version,
                options,
                clock,
                rated,
                date,
                otherPlayers,
                commitment,
                seed,
                otherMoves,
                ticks,
                result,
                truncated);
    }

    /**
     * An accepted move, or with {@link #NO_SEAT} another input of the rules.
     *
     * @param left the milliseconds that its seat then had, if there was a clock
     * @param ticks how often the game had moved by itself before it, if ever
     */
    public record Turn(
            int seat,
            Payload move,
            @Nullable Long left,
            @Nullable Long ticks) {
        /** The seat of a step that no player made. Its move is a timer, a tick with inputs, or a change of players. */
        public static final int NO_SEAT = -1;
    }
}
