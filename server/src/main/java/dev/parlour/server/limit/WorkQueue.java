package dev.parlour.server.limit;

import dev.parlour.server.address.Address;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Where one kind of costly work waits for the {@link FairScheduler}. */
@FunctionalInterface
public interface WorkQueue {

    /** Waits for a turn, which the caller must use or release. The future fails with a refusal if the queue is full. */
    CompletableFuture<WorkerPermit> acquire(Address address);

    /** Runs a job when its address has a turn. */
    default <T> CompletableFuture<T> submit(Address address, Supplier<T> job) {
        return acquire(address).thenCompose(permit -> permit.run(job));
    }
}
