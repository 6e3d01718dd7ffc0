package dev.parlour.match;

import dev.parlour.game.Score;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** One game at one moment. It is immutable: a move gives another match. */
public interface Match {

    /** Says who may move, or how the rules ended the game. */
    Status status();

    /** Gives the seats that may move, which is none once the game is over. */
    default List<Integer> toMove() {
        return status() instanceof Status.ToMove waiting ? waiting.seats() : List.of();
    }

    /**
     * Applies or refuses a move by one of the seats in {@link #toMove}.
     *
     * @throws BadJsonException if it is no move of this game
     */
    Step<Match> play(int seat, Payload move);

    /**
     * Does the same for a move that has just been sent, which a game may refuse though a stored one would stand.
     *
     * @throws BadJsonException if it is no move of this game
     */
    Step<Match> playNew(int seat, Payload move);

    /** Gives all that the viewer may know. */
    Payload view(Viewer viewer);

    /** Scores a game that has been won by the rules, if its game keeps scores. */
    Optional<Score> score();

    /**
     * Says whether a seat wins when its opponent forfeits. If not, the game is drawn.
     *
     * @param reason {@link Result#TIMEOUT}, {@link Result#RESIGNED} or {@link Result#ABANDONED}
     */
    boolean winsByForfeit(int seat, String reason);

    /**
     * Says whether playing this move may take too long for an event loop.
     *
     * @throws BadJsonException if it is no move of this game
     */
    boolean isHeavy(Payload move);

    /** Estimates the bytes that the state takes, if its game tells that. */
    OptionalLong footprint();

    /** Says how fast the game moves by itself, which is 0 for most. */
    int ticksPerSecond();

    /** Counts the ticks so far. */
    long ticks();

    /** Ticks until there have been so many, or the game comes to rest. */
    Match tickTo(long count);

    /** Writes down a match of a game that ticks. */
    MatchSnapshot snapshot();
}
