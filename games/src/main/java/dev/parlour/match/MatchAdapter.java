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
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import java.util.Optional;
import java.util.OptionalLong;

/** A game's state, with the counts of the moves and ticks that led to it. */
@SuppressWarnings("unchecked") // The optional interfaces' type arguments are the game's own.
final class MatchAdapter<S, M> implements Match {

    /** What all the states of one game share. */
    record Context<S, M>(Game<?, S, M, ?> game, Class<M> moveType, Seed seed) {}

    private final Context<S, M> context;
    private final Game<?, S, M, ?> game;
    private final S state;
    private final long moves;
    private final long ticks;
    private final Status status;
    private final Optional<Score> score;
    private final OptionalLong footprint;

    MatchAdapter(Context<S, M> context, S state, long moves, long ticks) {
        this.context = context;
        this.game = context.game();
        this.state = state;
        this.moves = moves;
        this.ticks = ticks;
        this.status = game.status(state);
        // Asked now, so that a game which throws does so within the move, while its room can still be aborted.
        this.score = game instanceof HasScores && status instanceof Status.Over over && over.winner() != null
                ? Optional.of(((HasScores<S>) game).score(state, over.winner()))
                : Optional.empty();
        this.footprint = game instanceof HasFootprint
                ? OptionalLong.of(((HasFootprint<S>) game).footprint(state))
                : OptionalLong.empty();
    }

    @Override
    public Status status() {
        return status;
    }

    @Override
    public Step<Match> play(int seat, Payload move) {
        return play(seat, move, false);
    }

    @Override
    public Step<Match> playNew(int seat, Payload move) {
        return play(seat, move, true);
    }

    private Step<Match> play(int seat, Payload move, boolean isNew) {
        if (!toMove().contains(seat)) {
            throw new IllegalArgumentException("Seat " + seat + " may not move now.");
        }
        M made = move.asOneOf(context.moveType());
        Dice dice = context.seed().dice(moves + 1);
        Step<S> step = isNew && game instanceof RestrictsNewMoves
                ? ((RestrictsNewMoves<S, M>) game).playNew(state, seat, made, dice)
                : game.play(state, seat, made, dice);
        if (step instanceof Step.Accepted<S> accepted) {
            return new Step.Accepted<>(
                    new MatchAdapter<>(context, accepted.state(), moves + 1, ticks), accepted.events());
        }
        Step.Refused<S> refused = (Step.Refused<S>) step;
        return Step.refuse(refused.reason(), refused.message());
    }

    @Override
    public boolean isHeavy(Payload move) {
        return game instanceof HasHeavyMoves
                && ((HasHeavyMoves<S, M>) game).isHeavy(state, move.asOneOf(context.moveType()));
    }

    @Override
    public Payload view(Viewer viewer) {
        return Payload.of(game.view(state, viewer));
    }

    @Override
    public boolean winsByForfeit(int seat, String reason) {
        boolean judged =
                reason.equals(Result.TIMEOUT) ? game instanceof JudgesTimeouts : game instanceof JudgesForfeits;
        return !judged || ((JudgesTimeouts<S>) game).couldWin(state, seat);
    }

    @Override
    public Optional<Score> score() {
        return score;
    }

    @Override
    public OptionalLong footprint() {
        return footprint;
    }

    @Override
    public int ticksPerSecond() {
        return game instanceof Ticks && status instanceof Status.ToMove ? ((Ticks<S>) game).ticksPerSecond(state) : 0;
    }

    @Override
    public long ticks() {
        return ticks;
    }

    @Override
    public Match tickTo(long count) {
        MatchAdapter<S, M> now = this;
        while (now.ticks < count && now.ticksPerSecond() > 0) {
            now = new MatchAdapter<>(context, ((Ticks<S>) game).tick(now.state), moves, now.ticks + 1);
        }
        return now;
    }

    @Override
    public MatchSnapshot snapshot() {
        return new MatchSnapshot(moves, ticks, ((Ticks<S>) game).snapshot(state));
    }
}
