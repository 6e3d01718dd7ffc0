package dev.parlour.match;

import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HasFootprint;
import dev.parlour.game.HasHeavyMoves;
import dev.parlour.game.HasScores;
import dev.parlour.game.JudgesForfeits;
import dev.parlour.game.JudgesTimeouts;
import dev.parlour.game.RestrictsNewMoves;
import dev.parlour.game.Score;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Ticks;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The state of a game at one moment, with moves and views as payloads. It is immutable: a move gives a new match. */
@SuppressWarnings("unchecked") // The game is only ever given its own states and moves.
public final class Match {
    private final Game<?, Object, Object, ?> game;
    private final Class<?> moveType;
    private final Seed seed;
    private final Object state;
    private final long moves;
    private final long ticks;
    private final Status status;
    private final Optional<Score> score;
    private final OptionalLong footprint;

    Match(Game<?, Object, Object, ?> game, Class<?> moveType, Seed seed, Object state, long moves, long ticks) {
        this.game = game;
        this.moveType = moveType;
        this.seed = seed;
        this.state = state;
        this.moves = moves;
        this.ticks = ticks;
        this.status = game.status(state);
        // These are computed eagerly, so that a game which throws does so within the move, when its room can be
        // aborted.
        this.score = game instanceof HasScores && status instanceof Status.Over over && over.winner() != null
                ? Optional.of(((HasScores<Object>) game).score(state, over.winner()))
                : Optional.empty();
        this.footprint = game instanceof HasFootprint
                ? OptionalLong.of(((HasFootprint<Object>) game).footprint(state))
                : OptionalLong.empty();
    }

    /** Says who may move, or how the rules ended the game. */
    public Status status() {
        return status;
    }

    /** Gives the seats that may move, which is none once the game is over. */
    public List<Integer> toMove() {
        return status instanceof Status.ToMove waiting ? waiting.seats() : List.of();
    }

    /**
     * Applies or refuses a move by one of the seats in {@link #toMove}.
     *
     * @throws BadJsonException if it is no move of this game
     */
    public Step<Match> play(int seat, Payload move) {
        return play(seat, move, false);
    }

    /**
     * Applies a move that has just been sent. A game may refuse it even though it accepts the same stored move.
     *
     * @throws BadJsonException if it is no move of this game
     */
    public Step<Match> playNew(int seat, Payload move) {
        return play(seat, move, true);
    }

    private Step<Match> play(int seat, Payload move, boolean isNew) {
        if (!toMove().contains(seat)) {
            throw new IllegalArgumentException("Seat " + seat + " may not move now.");
        }
        Object made = move.asOneOf(moveType);
        Dice dice = seed.dice(moves + 1);
        Step<Object> step = isNew && game instanceof RestrictsNewMoves
                ? ((RestrictsNewMoves<Object, Object>) game).playNew(state, seat, made, dice)
                : game.play(state, seat, made, dice);
        if (step instanceof Step.Accepted<Object> accepted) {
            return new Step.Accepted<>(
                    new Match(game, moveType, seed, accepted.state(), moves + 1, ticks), accepted.events());
        }
        Step.Refused<Object> refused = (Step.Refused<Object>) step;
        return Step.refuse(refused.reason(), refused.message());
    }

    /**
     * Says whether playing this move may take too long for an event loop.
     *
     * @throws BadJsonException if it is no move of this game
     */
    public boolean isHeavy(Payload move) {
        return game instanceof HasHeavyMoves
                && ((HasHeavyMoves<Object, Object>) game).isHeavy(state, move.asOneOf(moveType));
    }

    /** Gives all that the viewer may know. */
    public Payload view(Viewer viewer) {
        return Payload.of(game.view(state, viewer));
    }

    /**
     * Says whether a seat wins when its opponent forfeits. If not, the game is drawn.
     *
     * @param reason {@link Result#TIMEOUT}, {@link Result#RESIGNED} or {@link Result#ABANDONED}
     */
    public boolean winsByForfeit(int seat, String reason) {
        boolean judged =
                reason.equals(Result.TIMEOUT) ? game instanceof JudgesTimeouts : game instanceof JudgesForfeits;
        return !judged || ((JudgesTimeouts<Object>) game).couldWin(state, seat);
    }

    /** Scores a game that has been won by the rules, if its game keeps scores. */
    public Optional<Score> score() {
        return score;
    }

    /** Estimates the bytes that the state takes, if its game tells that. */
    public OptionalLong footprint() {
        return footprint;
    }

    /** Says how fast the game moves by itself, which is 0 for most. */
    public int ticksPerSecond() {
        return game instanceof Ticks && status instanceof Status.ToMove
                ? ((Ticks<Object>) game).ticksPerSecond(state)
                : 0;
    }

    /** Counts the ticks so far. */
    public long ticks() {
        return ticks;
    }

    /** Ticks until the count of ticks reaches this number, or the game stops ticking. */
    public Match tickTo(long count) {
        Match now = this;
        while (now.ticks < count && now.ticksPerSecond() > 0) {
            now = new Match(game, moveType, seed, ((Ticks<Object>) game).tick(now.state), moves, now.ticks + 1);
        }
        return now;
    }

    /** Takes a snapshot. The game must implement {@link Ticks}. */
    public MatchSnapshot snapshot() {
        return new MatchSnapshot(moves, ticks, ((Ticks<Object>) game).snapshot(state));
    }
}
