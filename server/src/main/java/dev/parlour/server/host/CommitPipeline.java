package dev.parlour.server.host;

import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.store.Journal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;

/**
 * Holds each step's output back until the step is durable, while the room goes on stepping. One commit is in flight at a
 * time, and the steps that gather behind it make up the next. All of this runs on the room's loop.
 */
final class CommitPipeline {
    /** The room may run this far ahead of the store, in steps and in time. */
    private static final int MOST_STEPS = 64;

    private static final long MOST_MILLIS = 500;

    /** One job, all that followed from it, and the time at which it was done. */
    record Step(RoomJob job, RoomEffects effects, long at) {

        /** No step may follow the end of a game, whose commit adds the new ratings, or one that broke the room. */
        boolean isBarrier() {
            Commit commit = effects.commit();
            return effects.suspends() || (commit != null && commit.ends());
        }
    }

    /** Hears what becomes of the steps, in their order. */
    interface Listener {
        /** The step and all before it are stored. The store may have added entries of its own to the end of a game. */
        void durable(Step step, List<JournalEntry> added);

        /** The step may or may not be stored, so nothing of it may be shown. */
        void lost(Step step);

        /** A commit has succeeded or failed, and its steps have been reported. */
        void settled();
    }

    private final Journal journal;
    private final Executor loop;
    private final Listener listener;
    private final Deque<Step> steps = new ArrayDeque<>(2);
    private boolean committing;
    private boolean failed;

    CommitPipeline(Journal journal, Executor loop, Listener listener) {
        this.journal = journal;
        this.loop = loop;
        this.listener = listener;
    }

    boolean isEmpty() {
        return steps.isEmpty();
    }

    /** Says whether a commit has failed since the last {@link #reset}, so that the room may be ahead of the store. */
    boolean hasFailed() {
        return failed;
    }

    void reset() {
        failed = false;
    }

    /** Says whether the room may take another step. */
    boolean hasSpace(long now) {
        return !failed
                && steps.size() < MOST_STEPS
                && now < stallsAt()
                && (steps.isEmpty() || !steps.getLast().isBarrier());
    }

    /** Gives the time from which the store counts as stalled, unless it has taken the oldest step by then. */
    long stallsAt() {
        return steps.isEmpty() ? Long.MAX_VALUE : steps.getFirst().at() + MOST_MILLIS + 1;
    }

    void add(Step step) {
        if (failed) {
            listener.lost(step);
        } else {
            steps.add(step);
            advance();
        }
    }

    private void advance() {
        while (!committing && !steps.isEmpty() && steps.getFirst().effects().commit() == null) {
            listener.durable(steps.remove(), List.of());
        }
        if (committing || steps.isEmpty()) {
            return;
        }
        int count = steps.size();
        committing = true;
        journal.append(mergedCommit(), loop)
                .whenComplete((added, failure) -> loop.execute(() -> {
                    if (failure == null) {
                        release(count, added);
                    } else {
                        fail();
                    }
                    committing = false;
                    advance();
                    listener.settled();
                }));
    }

    private Commit mergedCommit() {
        Commit merged = null;
        for (Step step : steps) {
            Commit commit = step.effects().commit();
            if (commit != null) {
                merged = merged == null ? commit : merged.followedBy(commit);
            }
        }
        return Objects.requireNonNull(merged);
    }

    private void release(int count, List<JournalEntry> added) {
        for (int left = count; left > 0; left--) {
            listener.durable(steps.remove(), left == 1 ? added : List.of());
        }
    }

    private void fail() {
        failed = true;
        while (!steps.isEmpty()) {
            listener.lost(steps.remove());
        }
    }
}
