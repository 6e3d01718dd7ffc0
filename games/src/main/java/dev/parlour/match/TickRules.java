package dev.parlour.match;

import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.RealTimeGame;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Ticks;
import dev.parlour.protocol.Codec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a game ticks. This is the one place that tells a {@link RealTimeGame} from a game of {@link Ticks}. */
@SuppressWarnings("unchecked") // The game is only ever given its own states and moves.
sealed interface TickRules {

    /** Gives a game's tick rules, or null if it does not tick. */
    static @Nullable TickRules of(Game<?, Object, Object, ?> game, Class<?> stateType) {
        if (game instanceof RealTimeGame<?, Object, Object, ?> realTime) {
            return new RealTime(realTime, stateType);
        }
        return game instanceof Ticks ? new MovesBetweenTicks(game, (Ticks<Object>) game) : null;
    }

    int ticksPerSecond(Object state);

    Step<Object> tick(Object state, List<RealTimeGame.Input<Object>> inputs, Dice dice);

    String snapshot(Object state);

    Object restore(String snapshot);

    /** A real-time game, whose snapshot is its state's JSON. */
    record RealTime(RealTimeGame<?, Object, Object, ?> game, Class<?> stateType) implements TickRules {
        @Override
        public int ticksPerSecond(Object state) {
            return game.ticksPerSecond(state);
        }

        @Override
        public Step<Object> tick(Object state, List<RealTimeGame.Input<Object>> inputs, Dice dice) {
            return game.tick(state, inputs, dice);
        }

        @Override
        public String snapshot(Object state) {
            return Codec.write(state);
        }

        @Override
        public Object restore(String snapshot) {
            return Codec.read(snapshot, stateType);
        }
    }

    /** A game of {@link Ticks}. Its inputs are played as moves just before the tick, and refused ones are dropped. */
    record MovesBetweenTicks(Game<?, Object, Object, ?> game, Ticks<Object> ticks) implements TickRules {
        @Override
        public int ticksPerSecond(Object state) {
            return ticks.ticksPerSecond(state);
        }

        @Override
        public Step<Object> tick(Object before, List<RealTimeGame.Input<Object>> inputs, Dice dice) {
            Object state = before;
            List<Record> events = new ArrayList<>(0);
            for (RealTimeGame.Input<Object> input : inputs) {
                if (game.status(state) instanceof Status.ToMove toMove
                        && toMove.seats().contains(input.seat())
                        && game.play(state, input.seat(), input.input(), dice) instanceof Step.Accepted<Object> step) {
                    state = step.state();
                    events.addAll(step.events());
                }
            }
            boolean stillRuns =
                    inputs.isEmpty() || (game.status(state) instanceof Status.ToMove && ticksPerSecond(state) > 0);
            return new Step.Accepted<>(stillRuns ? ticks.tick(state) : state, events);
        }

        @Override
        public String snapshot(Object state) {
            return ticks.snapshot(state);
        }

        @Override
        public Object restore(String snapshot) {
            return ticks.restore(snapshot);
        }
    }
}
