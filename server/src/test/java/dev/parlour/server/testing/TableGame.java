package dev.parlour.server.testing;

import dev.parlour.game.About;
import dev.parlour.game.Addressed;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HandlesForfeits;
import dev.parlour.game.HasSeatRange;
import dev.parlour.game.HasTeams;
import dev.parlour.game.HasTimers;
import dev.parlour.game.HidesTurn;
import dev.parlour.game.ListsMoves;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.game.WantsStandIns;
import dev.parlour.protocol.Payload;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A game for a table. Each seat in turn takes 1 to 4 points until one has the target, and whoever lands on 5 moves again.
 * Each seat has a secret. Its forfeits end it; the subclasses choose otherwise.
 */
public class TableGame
        implements Game<TableGame.Options, TableGame.State, TableGame.Move, TableGame.View>,
                HasSeatRange<TableGame.Options>,
                HasTeams<TableGame.Options>,
                HasTimers<TableGame.State>,
                ListsMoves<TableGame.Move, TableGame.View> {
    public static final int TARGET = 12;
    private static final int MOVES_AGAIN = 5;

    /** With {@code turnSeconds} above 0, a timer takes one point for a seat that is too slow. */
    public record Options(int seats, int fewest, boolean teams, int turnSeconds) {}

    /** The points of a seat that is out are -1. */
    public record State(Options options, List<String> secrets, List<Integer> points, int toMove, int turns) {
        State with(int seat, int itsPoints) {
            List<Integer> changed = new ArrayList<>(points);
            changed.set(seat, itsPoints);
            return new State(options, secrets, List.copyOf(changed), toMove, turns);
        }

        State turnOf(int seat) {
            return new State(options, secrets, points, seat, turns + 1);
        }

        State nextTurn() {
            int next = (toMove + 1) % points.size();
            return points.get(next) < 0 ? turnOf(next).nextTurn() : turnOf(next);
        }
    }

    /** A move. */
    public sealed interface Move {}

    /** Takes points. */
    public record Take(int points) implements Move {}

    /** Passes, and tells a seat the mover's points. */
    public record Whisper(int to) implements Move {}

    /** Passes, and puts another seat out of a {@link Knockout}. */
    public record Strike(int seat) implements Move {}

    /** The secrets that the viewer may not see are left out. */
    public record View(List<Integer> points, List<String> secrets) {}

    /** A public event. */
    public record Took(int seat, int points) {}

    /** An event that is always addressed. */
    public record Told(String text) {}

    /** A bot plays for whoever forfeits. */
    public static class WithStandIns extends TableGame implements WantsStandIns {
        @Override
        public About about() {
            return new About("stand-ins", "Stand-ins", "Take points.");
        }
    }

    /** Whoever forfeits is out. */
    public static class Knockout extends TableGame implements HandlesForfeits<State> {
        @Override
        public About about() {
            return new About("knockout", "Knockout", "Take points.");
        }

        @Override
        public Step<State> play(State state, int seat, Move move, Dice dice) {
            return move instanceof Strike strike
                    ? Step.to(state.with(strike.seat(), -1).nextTurn())
                    : super.play(state, seat, move, dice);
        }

        @Override
        public Step<State> onForfeit(State state, int seat, Dice dice) {
            State next = state.with(seat, -1);
            return Step.to(state.toMove() == seat ? next.nextTurn() : next);
        }

        @Override
        public boolean isOut(State state, int seat) {
            return state.points().get(seat) < 0;
        }
    }

    /** Whose turn it is stays secret. */
    public static class Night extends TableGame implements HidesTurn<State> {
        @Override
        public About about() {
            return new About("night", "Night", "Take points.");
        }

        @Override
        public boolean hidesTurn(State state) {
            return true;
        }
    }

    public static Payload take(int points) {
        return Payload.ofKind(new Take(points));
    }

    @Override
    public About about() {
        return new About("table", "Table", "Take points.");
    }

    @Override
    public Options defaults() {
        return new Options(4, 2, false, 0);
    }

    @Override
    public int seats(Options options) {
        return options.seats();
    }

    @Override
    public int minSeats(Options options) {
        return options.fewest();
    }

    @Override
    public int team(Options options, int seat) {
        return options.teams() ? seat % 2 : seat;
    }

    @Override
    public State start(Setup<Options> setup) {
        int seats = setup.sitters().size();
        List<String> secrets = IntStream.range(0, seats)
                .mapToObj(seat -> "secret of " + seat + ": " + setup.dice().roll(1_000_000))
                .toList();
        return new State(setup.options(), secrets, Collections.nCopies(seats, 0), 0, 0);
    }

    @Override
    public List<Addressed> startEvents(State first) {
        return IntStream.range(0, first.secrets().size())
                .mapToObj(seat -> reminder(first, seat))
                .toList();
    }

    @Override
    public Status status(State state) {
        List<Integer> points = state.points();
        if (Collections.max(points) < TARGET
                && points.stream().filter(each -> each >= 0).count() > 1) {
            return Status.toMove(state.toMove());
        }
        return Status.byScore(
                IntStream.range(0, points.size())
                        .mapToObj(seat -> bestOfTeam(state, seat))
                        .toList(),
                "most_points");
    }

    @Override
    public Step<State> play(State state, int seat, Move move, Dice dice) {
        if (move instanceof Whisper whisper) {
            return Step.to(
                    state.nextTurn(),
                    Addressed.to(
                            whisper.to(), new Told("I have " + state.points().get(seat))));
        }
        if (!(move instanceof Take take) || take.points() < 1 || take.points() > 4) {
            return Step.refuse("bad_take", "Take 1 to 4 points.");
        }
        int points = state.points().get(seat) + take.points();
        State next = state.with(seat, points);
        return Step.to(
                points == MOVES_AGAIN ? next.turnOf(seat) : next.nextTurn(),
                new Took(seat, take.points()),
                reminder(state, seat));
    }

    @Override
    public View view(State state, Viewer viewer) {
        return new View(
                state.points(),
                IntStream.range(0, state.secrets().size())
                        .filter(viewer::maySee)
                        .mapToObj(state.secrets()::get)
                        .toList());
    }

    @Override
    public List<Move> legalMoves(View view, int seat) {
        return IntStream.rangeClosed(1, 4).<Move>mapToObj(Take::new).toList();
    }

    @Override
    public List<Timer> timers(State state) {
        int seconds = state.options().turnSeconds();
        return seconds == 0 ? List.of() : List.of(new Timer("turn-" + state.turns(), Duration.ofSeconds(seconds)));
    }

    @Override
    public Step<State> onTimer(State state, String name, Dice dice) {
        return play(state, state.toMove(), new Take(1), dice);
    }

    private int bestOfTeam(State state, int seat) {
        return IntStream.range(0, state.points().size())
                .filter(other -> team(state.options(), other) == team(state.options(), seat))
                .map(state.points()::get)
                .max()
                .orElseThrow();
    }

    private static Addressed reminder(State state, int seat) {
        return Addressed.to(seat, new Told(state.secrets().get(seat)));
    }
}
