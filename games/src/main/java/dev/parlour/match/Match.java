package dev.parlour.match;

import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HandlesForfeits;
import dev.parlour.game.HasFootprint;
import dev.parlour.game.HasHeavyMoves;
import dev.parlour.game.HasScores;
import dev.parlour.game.HasTimers;
import dev.parlour.game.HidesTurn;
import dev.parlour.game.JudgesForfeits;
import dev.parlour.game.JudgesTimeouts;
import dev.parlour.game.RealTimeGame;
import dev.parlour.game.RestrictsNewMoves;
import dev.parlour.game.Score;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.TracksPlayers;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The state of a game at one moment, with moves and views as payloads. It is immutable: a move gives a new match. */
@SuppressWarnings("unchecked") // The game is only ever given its own states and moves.
public final class Match {
    /** What all the states of one game share. */
    record Context(
            Game<?, Object, Object, ?> game,
            @Nullable TickRules tickRules,
            Class<?> moveType,
            Teams teams,
            Seed seed) {}

    /** The reason for which a move is refused if the game addresses one of its events to a seat that it lacks. */
    public static final String NO_SUCH_SEAT = "no_such_seat";

    private final Context context;
    private final Game<?, Object, Object, ?> game;
    private final Object state;
    private final long steps;
    private final long ticks;
    private final boolean rolledDice;
    private final Status status;
    private final Status.@Nullable Over result;
    private final List<HasTimers.Timer> timers;
    private final Optional<Score> score;
    private final OptionalLong footprint;

    /** Makes a match that has taken so many ticks, and so many other inputs as steps. */
    Match(Context context, Object state, long steps, long ticks, boolean rolledDice) {
        this.context = context;
        this.game = context.game();
        this.state = state;
        this.steps = steps;
        this.ticks = ticks;
        this.rolledDice = rolledDice;
        // All this is computed eagerly, so that a game which throws does so within the step that broke it.
        this.status = game.status(state);
        this.result = status instanceof Status.Over over ? context.teams().complete(over) : null;
        this.timers =
                game instanceof HasTimers && result == null ? ((HasTimers<Object>) game).timers(state) : List.of();
        this.score = game instanceof HasScores && result != null && result.winner() != null
                ? Optional.of(((HasScores<Object>) game).score(state, result.winner()))
                : Optional.empty();
        this.footprint = game instanceof HasFootprint
                ? OptionalLong.of(((HasFootprint<Object>) game).footprint(state))
                : OptionalLong.empty();
    }

    /** Gives the end with every seat's place, if the rules have ended the game. */
    public Status.@Nullable Over result() {
        return result;
    }

    /** Says how many seats play, and who with whom. */
    public Teams teams() {
        return context.teams();
    }

    /** Gives the events that lead to this state, which must be the first. */
    public List<? extends Record> startEvents() {
        return accepted(new Step.Accepted<>(state, game.startEvents(state)), "the start")
                .events();
    }

    /** Gives the game's timers that run now. */
    public List<HasTimers.Timer> timers() {
        return timers;
    }

    /** Says whether it is a secret who is to move. */
    public boolean hidesTurn() {
        return game instanceof HidesTurn && result == null && ((HidesTurn<Object>) game).hidesTurn(state);
    }

    /** Says whether the rules have put a seat out of the game. */
    public boolean isOut(int seat) {
        return game instanceof HandlesForfeits && ((HandlesForfeits<Object>) game).isOut(state, seat);
    }

    /** Says who may move, or how the rules ended the game. */
    public Status status() {
        return status;
    }

    /** Gives the seats that may move, which is none once the game is over. */
    public List<Integer> toMove() {
        return status instanceof Status.ToMove waiting ? waiting.seats() : List.of();
    }

    /** Gives as much of {@link #toMove} as a seat may know. */
    public List<Integer> toMoveShownTo(int seat) {
        return hidesTurn() ? toMove().stream().filter(mover -> mover == seat).toList() : toMove();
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
        Object made = move.asOneOf(context.moveType());
        StepDice dice = new StepDice(context.seed(), steps + 1);
        Step<Object> step = isNew && game instanceof RestrictsNewMoves
                ? ((RestrictsNewMoves<Object, Object>) game).playNew(state, seat, made, dice)
                : game.play(state, seat, made, dice);
        if (step instanceof Step.Accepted<Object> accepted) {
            Optional<String> fault =
                    Events.misaddressed(accepted.events(), context.teams().seats());
            return fault.isPresent() ? Step.refuse(NO_SUCH_SEAT, fault.get()) : next(accepted, steps + 1, ticks, dice);
        }
        Step.Refused<Object> refused = (Step.Refused<Object>) step;
        return Step.refuse(refused.reason(), refused.message());
    }

    /** Says whether the game can take such an input now. */
    public boolean takes(SystemInput input) {
        if (input instanceof SystemInput.Tick tick) {
            return ticksPerSecond() > 0 && tick.inputs().stream().allMatch(each -> toMove().contains(each.seat()));
        }
        if (input instanceof SystemInput.Timer timer) {
            return timers.stream().anyMatch(running -> running.name().equals(timer.name()));
        }
        if (input instanceof SystemInput.Forfeited forfeited) {
            return game instanceof HandlesForfeits
                    && context.teams().seats() > 2
                    && isInPlay(forfeited.seat())
                    && !isOut(forfeited.seat());
        }
        int seat = input instanceof SystemInput.Joined joined ? joined.seat() : ((SystemInput.Left) input).seat();
        return game instanceof TracksPlayers && isInPlay(seat);
    }

    private boolean isInPlay(int seat) {
        return result == null && seat >= 0 && seat < context.teams().seats();
    }

    /**
     * Applies an input that the game {@link #takes}. Tick {@code n} has the dice of step {@code -n}, so that ticks and
     * moves never share any.
     *
     * @throws BadJsonException if a tick holds what is no move of this game
     */
    public Step.Accepted<Match> apply(SystemInput input) {
        if (!takes(input)) {
            throw new IllegalArgumentException("The game cannot take " + input + " now.");
        }
        if (input instanceof SystemInput.Tick tick) {
            List<RealTimeGame.Input<Object>> inputs =
                    new ArrayList<>(tick.inputs().size());
            for (SystemInput.SeatInput each : tick.inputs()) {
                inputs.add(new RealTimeGame.Input<>(each.seat(), each.input().asOneOf(context.moveType())));
            }
            StepDice dice = new StepDice(context.seed(), -(ticks + 1));
            return next(accepted(tickRules().tick(state, inputs, dice), "a tick"), steps, ticks + 1, dice);
        }
        StepDice dice = new StepDice(context.seed(), steps + 1);
        return next(accepted(notify(input, dice), input), steps + 1, ticks, dice);
    }

    private Step<Object> notify(SystemInput input, Dice dice) {
        if (input instanceof SystemInput.Timer timer) {
            return ((HasTimers<Object>) game).onTimer(state, timer.name(), dice);
        }
        if (input instanceof SystemInput.Forfeited forfeited) {
            return ((HandlesForfeits<Object>) game).onForfeit(state, forfeited.seat(), dice);
        }
        TracksPlayers<Object> world = (TracksPlayers<Object>) game;
        return input instanceof SystemInput.Joined joined
                ? world.onJoined(state, joined.seat(), dice)
                : world.onLeft(state, ((SystemInput.Left) input).seat(), dice);
    }

    /** Checks a step that the rules may not refuse. */
    private Step.Accepted<Object> accepted(Step<Object> step, Object cause) {
        if (!(step instanceof Step.Accepted<Object> accepted)) {
            throw new IllegalStateException("The game may not refuse " + cause + ", but gave " + step + ".");
        }
        Events.misaddressed(accepted.events(), context.teams().seats()).ifPresent(fault -> {
            throw new IllegalStateException(fault);
        });
        return accepted;
    }

    private Step.Accepted<Match> next(Step.Accepted<Object> step, long nextSteps, long nextTicks, StepDice dice) {
        return new Step.Accepted<>(
                new Match(context, step.state(), nextSteps, nextTicks, dice.wereRolled()), step.events());
    }

    /**
     * Says whether playing this move may take too long for an event loop.
     *
     * @throws BadJsonException if it is no move of this game
     */
    public boolean isHeavy(Payload move) {
        return game instanceof HasHeavyMoves
                && ((HasHeavyMoves<Object, Object>) game).isHeavy(state, move.asOneOf(context.moveType()));
    }

    /** Gives a match whose state is made from this one's, so that a test can change the secrets in it. */
    public Match withState(UnaryOperator<Object> change) {
        return new Match(context, change.apply(state), steps, ticks, rolledDice);
    }

    /** Gives all that the viewer may know. */
    public Payload view(Viewer viewer) {
        return Payload.of(viewRecord(viewer));
    }

    Object viewRecord(Viewer viewer) {
        return game.view(state, viewer);
    }

    Object state() {
        return state;
    }

    /** Says whether the step that led here, or the start, used its dice. */
    public boolean rolledDice() {
        return rolledDice;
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
        return context.tickRules() != null && result == null ? tickRules().ticksPerSecond(state) : 0;
    }

    /** Counts the ticks so far. */
    public long ticks() {
        return ticks;
    }

    /** Ticks with no inputs until the count of ticks reaches this number, or the game stops ticking. */
    public Match tickTo(long count) {
        Match now = this;
        while (now.ticks < count && now.ticksPerSecond() > 0) {
            now = now.apply(SystemInput.Tick.IDLE).state();
        }
        return now;
    }

    /** Takes a snapshot. The game must be one that ticks. */
    public MatchSnapshot snapshot() {
        return new MatchSnapshot(steps, ticks, tickRules().snapshot(state));
    }

    private TickRules tickRules() {
        return Objects.requireNonNull(context.tickRules(), "The game does not tick");
    }
}
