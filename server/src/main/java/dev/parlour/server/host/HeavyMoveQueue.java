package dev.parlour.server.host;

import dev.parlour.server.limit.WorkQueue;
import dev.parlour.server.limit.WorkerPermit;
import dev.parlour.server.message.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;

/**
 * One room's heavy moves that wait for a worker. They wait outside the room, so that an address with a long queue does
 * not hold up the other players in it. All of this runs on the room's loop.
 */
final class HeavyMoveQueue {

    private record Waiting(CompletableFuture<WorkerPermit> worker, RoomJob job) {}

    private final WorkQueue queue;
    private final Executor loop;
    private final List<Waiting> moves = new ArrayList<>();

    HeavyMoveQueue(WorkQueue queue, Executor loop) {
        this.queue = queue;
        this.loop = loop;
    }

    boolean isEmpty() {
        return moves.isEmpty();
    }

    /** Calls {@code start} when the move's address is given a worker, or refuses the move if the queue is full. */
    void add(RoomJob job, BiConsumer<RoomJob, WorkerPermit> start) {
        CompletableFuture<WorkerPermit> worker = queue.acquire(job.requester().address());
        Waiting move = new Waiting(worker, job);
        moves.add(move);
        worker.whenComplete((granted, failure) -> loop.execute(() -> {
            if (!moves.remove(move)) {
                return;
            }
            if (failure == null) {
                start.accept(job, granted);
            } else {
                job.done().completeExceptionally(Refusal.unwrap(failure));
            }
        }));
    }

    /** Releases every worker, granted or not yet, and hands the moves back. */
    List<RoomJob> withdraw() {
        List<RoomJob> jobs = moves.stream().map(Waiting::job).toList();
        moves.forEach(move -> move.worker().thenAccept(WorkerPermit::release));
        moves.clear();
        return jobs;
    }
}
