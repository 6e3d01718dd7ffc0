package dev.parlour.match;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.game.DealsStates;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HasTimers;
import dev.parlour.game.ListsMoves;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A bot for an {@link OpenGame} or a game that {@link DealsStates}, by Monte Carlo tree search. With secrets this is
 * information-set search: each playout starts from a new deal that fits the bot's view. Each move or timer played counts
 * as one node of the budget.
 */
@SuppressWarnings("unchecked") // The optional interfaces' type arguments are the game's own.
final class MonteCarloBot<S, M, V> implements Bot<M, V> {
    private static final int MAX_PLAYOUT_LENGTH = 400;

    private final Game<?, S, M, V> game;
    private final ListsMoves<M, V> lister;
    private final boolean hasSecrets;
    private final Teams teams;
    private final int maxPlayouts;
    private final RandomGenerator random;
    private final Dice dice;
    private long played;

    /** Each playout adds only a few nodes, so their limit also bounds the memory. */
    MonteCarloBot(Game<?, S, M, V> game, Teams teams, int maxPlayouts, RandomGenerator random) {
        this.game = game;
        this.lister = (ListsMoves<M, V>) game;
        this.hasSecrets = game instanceof DealsStates;
        this.teams = teams;
        this.maxPlayouts = maxPlayouts;
        this.random = random;
        this.dice = random::nextInt;
    }

    @Override
    public M move(V view, int seat, Budget budget) {
        List<M> moves = lister.legalMoves(view, seat);
        SearchTree<M> tree = new SearchTree<>(seat, hasSecrets, random);
        played = 0;
        for (int count = 0; moves.size() > 1 && count < maxPlayouts && !budget.spent(played); count++) {
            S start = hasSecrets ? ((DealsStates<S, M, V>) game).dealState(view, seat, dice) : (S) view;
            SearchTree<M>.Descent descent = tree.descend();
            Status end = playOut(start, seat, descent.chooseAtRoot(moves), descent);
            descent.backUp(mover -> end instanceof Status.Over over ? teams.score(over, mover) : Teams.LEVEL);
        }
        return tree.best(moves);
    }

    /** Plays from the bot's own move to the end of the game, or as far as a playout goes. */
    private Status playOut(S start, int first, M firstMove, SearchTree<M>.Descent descent) {
        SimulatedClock clock = new SimulatedClock(timers(start));
        S state = afterMove(start, first, firstMove, clock);
        Status status = game.status(state);
        for (int length = 1; length < MAX_PLAYOUT_LENGTH && status instanceof Status.ToMove waiting; length++) {
            List<Integer> seats = waiting.seats();
            Optional<SystemInput.Timer> timer = clock.timerBeforeMove(seats);
            if (timer.isPresent()) {
                state = afterTimer(state, timer.get(), clock);
            } else if (seats.isEmpty()) {
                break;
            } else {
                int seat = seats.get(random.nextInt(seats.size()));
                V view = hasSecrets ? game.view(state, new Viewer(seat, false)) : (V) state;
                state = afterMove(state, seat, descent.choose(seat, view, lister.legalMoves(view, seat)), clock);
            }
            status = game.status(state);
        }
        return status;
    }

    private S afterMove(S state, int seat, M move, SimulatedClock clock) {
        played++;
        if (game.play(state, seat, move, dice) instanceof Step.Accepted<S> accepted) {
            clock.afterMove(timers(accepted.state()));
            return accepted.state();
        }
        throw new IllegalStateException("The game lists " + move + " as legal for seat " + seat + ", and refuses it.");
    }

    private S afterTimer(S state, SystemInput.Timer timer, SimulatedClock clock) {
        played++;
        if (((HasTimers<S>) game).onTimer(state, timer.name(), dice) instanceof Step.Accepted<S> accepted) {
            clock.after(timer, timers(accepted.state()));
            return accepted.state();
        }
        throw new IllegalStateException("The game refuses its own timer " + timer.name() + ".");
    }

    private List<HasTimers.Timer> timers(S state) {
        return game instanceof HasTimers && game.status(state) instanceof Status.ToMove
                ? ((HasTimers<S>) game).timers(state)
                : List.of();
    }
}
