package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as it stands.
 *
 * @param creator the name of the player who runs it
 * @param cancelled true if it is over because it was called off, or was never started
 * @param round the earliest round with a game still to be decided, or else the last one; 0 before the start
 * @param rounds how many there will be; absent before the start, unless the creator has chosen that
 * @param date when it was created, in milliseconds since 1970
 * @param version rises with every change
 * @param tieBreaks what decides between equal points, in order
 * @param standings the best first, or before the start in the order of entry
 * @param games those that have been opened or decided
 */
public record Tournament(
        String code,
        String name,
        String creator,
        String game,
        Payload options,
        @Nullable TimeControl clock,
        boolean rated,
        Format format,
        Status status,
        @Nullable Boolean cancelled,
        int round,
        @Nullable Integer rounds,
        long date,
        int version,
        List<String> tieBreaks,
        List<Standing> standings,
        List<Game> games,
        List<Bye> byes) {

    /** How the entrants are paired. */
    public enum Format {
        /** Everyone meets everyone, from both seats. */
        @JsonProperty("round-robin")
        ROUND_ROBIN,
        /** Each round pairs those with like scores who have not met. */
        SWISS
    }

    /** Whether a tournament takes entries, is being played or has ended. */
    public enum Status {
        OPEN,
        PLAYING,
        OVER
    }

    /**
     * One entrant's row of the table.
     *
     * @param entrant the entrant's number, from 1 in the order of entry, which never changes
     * @param place from 1; those whom no tie-break parts share a place
     * @param level set for the server's own bots
     * @param profile as in {@link Player}
     * @param played the finished games, forfeited ones too, but no bye
     * @param tieBreaks the values of {@link Tournament#tieBreaks}
     */
    public record Standing(
            int entrant,
            int place,
            String name,
            boolean guest,
            boolean bot,
            @Nullable Level level,
            @Nullable String profile,
            double points,
            int played,
            int wins,
            int draws,
            int losses,
            List<Double> tieBreaks,
            @Nullable Boolean withdrawn) {}

    /**
     * One game. It is being played if it has a room and no result.
     *
     * @param room absent if it was decided without one, as after a withdrawal
     * @param players by seat
     * @param entrants their numbers, by seat
     */
    public record Game(
            int round,
            @Nullable String room,
            List<Participant> players,
            List<Integer> entrants,
            @Nullable Outcome result) {}

    /**
     * How a game ended.
     *
     * @param winner a seat, or null for a draw, and for a game that both have forfeited or that was called off
     * @param reason as in {@link Result}, or {@code withdrawn}
     * @param points by seat
     * @param forfeit true if the game was not played
     */
    public record Outcome(
            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            Integer winner,

            String reason,
            List<Double> points,
            @Nullable Boolean forfeit) {}

    /** A round in which an entrant had no opponent, and was given a point. */
    public record Bye(int round, int entrant) {}
}
