package dev.parlour.server.cluster;

import java.time.Duration;
import java.util.function.Function;
import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.PostStop;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The plain object inside an actor. All its methods, and the tasks given to its executor, run one at a time. */
interface ActorAdapter {
    Logger LOG = LoggerFactory.getLogger(ActorAdapter.class);

    /** Takes mail, or any other message but a task. */
    void receive(Object message);

    /** Is called at the actor's own pace. */
    void tick();

    /** Is called after each message, task and tick, and says whether to go on. */
    default boolean afterMessage() {
        return true;
    }

    default void stopped() {}

    /** Makes an actor of a clerk. It takes a {@link Runnable} as a task, and outlives what any of them throws. */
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
