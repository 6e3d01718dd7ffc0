package dev.parlour.server.cluster;

import java.time.Duration;
import java.util.function.Function;
import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.PostStop;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lets a plain object run as a Pekko actor. Its methods, and the tasks sent to the actor, run one at a time. */
interface ActorAdapter {
    Logger LOG = LoggerFactory.getLogger(ActorAdapter.class);

    /** Handles any message that is not a {@link Runnable}. */
    void receive(Object message);

    /** Is called at the actor's tick interval. */
    void tick();

    /** Is called after each message, task and tick. Returning false stops the actor. */
    default boolean afterMessage() {
        return true;
    }

    default void stopped() {}

    /**
     * Makes an actor of the object that {@code factory} creates. It runs any {@link Runnable} sent, and logs failures.
     */
    static Behavior<Object> actor(Duration tickInterval, Function<ActorRef<Object>, ActorAdapter> factory) {
        return Behaviors.setup(context -> Behaviors.withTimers(timers -> {
            ActorAdapter adapter = factory.apply(context.getSelf());
            timers.startTimerWithFixedDelay((Runnable) adapter::tick, tickInterval);
            return Behaviors.receive(Object.class)
                    .onAnyMessage(message -> {
                        dispatch(adapter, message);
                        return adapter.afterMessage() ? Behaviors.same() : Behaviors.stopped();
                    })
                    .onSignal(PostStop.class, signal -> {
                        adapter.stopped();
                        return Behaviors.same();
                    })
                    .build();
        }));
    }

    private static void dispatch(ActorAdapter adapter, Object message) {
        try {
            if (message instanceof Runnable task) {
                task.run();
            } else {
                adapter.receive(message);
            }
        } catch (RuntimeException | Error e) {
            LOG.error("A task of the cluster failed", e);
        }
    }
}
