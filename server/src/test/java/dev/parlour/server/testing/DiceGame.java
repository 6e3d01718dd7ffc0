package dev.parlour.server.testing;

import dev.parlour.game.About;
import dev.parlour.game.Addressed;
import dev.parlour.game.Bot;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HasBots;
import dev.parlour.game.HasTimers;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.game.WantsStandIns;
import dev.parlour.protocol.Level;
import java.time.Duration;
import java.util.List;
import java.util.random.RandomGenerator;

/** Seats add to a total in turn, by one or by a roll, and a timer adds one for the slow. It can be given secrets. */
public final class DiceGame
        implements Game<DiceGame.Options, DiceGame.State, DiceGame.Move, DiceGame.View>,
                HasTimers<DiceGame.State>,
                HasBots<DiceGame.Options, DiceGame.Move, DiceGame.View>,
                WantsStandIns {
    public static final Duration TURN = Duration.ofSeconds(20);

    /** With {@code buries}, the start rolls a number that nobody is ever shown. */
    public record Options(int seats, boolean buries) {}

    /** The {@code note} is for seat 0 alone, and the {@code sealed} number for after the end. */
    public record State(int seats, int turns, int total, int buried, int note, int sealed) {
        State plus(int amount) {
            return new State(seats, turns + 1, total + amount, buried, note, sealed);
        }
    }

    public record View(int total, int note, int sealed) {}

    public sealed interface Move {}

    public record One() implements Move {}

    public record Roll() implements Move {}

    /** Adds one, with an event for seat 0 alone. */
    public record Whisper() implements Move {}

    /** Adds one, and changes what seat 0 alone sees. */
    public record Note() implements Move {}

    /** Adds one, and rolls the sealed number. */
    public record Seal() implements Move {}

    @Override
    public About about() {
        return new About("dice", "Dice", "Add to the total.");
    }

    @Override
    public Options defaults() {
        return new Options(2, false);
    }

    @Override
    public int seats(Options options) {
        return options.seats();
    }

    @Override
    public State start(Setup<Options> setup) {
        return new State(
                setup.options().seats(),
                0,
                0,
                setup.options().buries() ? setup.dice().roll(100) : 0,
                0,
                0);
    }

    @Override
    public Status status(State state) {
        return Status.toMove(state.turns() % state.seats());
    }

    @Override
    public Step<State> play(State state, int seat, Move move, Dice dice) {
        State next = state.plus(move instanceof Roll ? 1 + dice.roll(1_000) : 1);
        if (move instanceof Whisper) {
            return Step.to(next, Addressed.to(0, new One()));
        }
        int note = move instanceof Note ? 1 : state.note();
        int sealed = move instanceof Seal ? 1 + dice.roll(6) : state.sealed();
        return Step.to(new State(next.seats(), next.turns(), next.total(), next.buried(), note, sealed));
    }

    @Override
    public View view(State state, Viewer viewer) {
        return new View(state.total(), viewer.maySee(0) ? state.note() : 0, viewer.gameOver() ? state.sealed() : 0);
    }

    @Override
    public List<Timer> timers(State state) {
        return List.of(new Timer("turn-" + state.turns(), TURN));
    }

    @Override
    public Step<State> onTimer(State state, String name, Dice dice) {
        return Step.to(state.plus(1));
    }

    @Override
    public Bot<Move, View> bot(Level level, Options options, RandomGenerator random) {
        return (view, seat, budget) -> new One();
    }
}
