package dev.parlour.game;

import java.util.List;

/**
 * A game that advances in ticks, which take its players' inputs. An input is of the type {@code M}, and is taken from
 * the seats that {@link #status} says may move. The state is stored as JSON, so it must be a record like any view.
 * Viewers whose views are {@code equals} are sent the same one, so a view's {@code equals} must leave nothing out.
 */
public interface RealTimeGame<O, S, M, V> extends Game<O, S, M, V> {

    /** One input of one seat. */
    record Input<M>(int seat, M input) {}

    /** Says how many ticks a second this state wants, which is 0 for one at rest. */
    int ticksPerSecond(S state);

    /** Gives the state one tick later, from the inputs since the last tick in their order. It must not be a refusal. */
    Step<S> tick(S state, List<Input<M>> inputs, Dice dice);

    /**
     * Says whether the view shows that this input has taken effect, so that to send it again would change nothing. A bot of
     * the server then does not repeat it, and a tick with no inputs is much cheaper to store.
     */
    default boolean isInEffect(V view, int seat, M input) {
        return false;
    }

    /** Refuses every move. A game that also has moves, which are answered and can be refused, overrides this. */
    @Override
    default Step<S> play(S state, int seat, M move, Dice dice) {
        return Step.refuse("send_input", "This game runs in real time. Send that as an input, not as a move.");
    }
}
