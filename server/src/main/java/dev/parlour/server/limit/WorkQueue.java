package dev.parlour.server.limit;

import dev.parlour.server.address.Address;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The queue in which one kind of costly work waits for the {@link FairScheduler}. */
@FunctionalInterface
public interface WorkQueue {

    /** Waits for a permit, which the caller must use or release. Fails with a refusal if the queue is full. */
    CompletableFuture<WorkerPermit> acquire(Address address);

    /** Runs a job once its address is given a worker. */
    default <T> CompletableFuture<T> submit(Address address, Supplier<T> job) {
        return acquire(address).thenCompose(permit -> permit.run(job));
    }
}
