package dev.parlour.server.limit;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** A worker that is reserved for one job. The address is charged until the job ends or the permit is released. */
public final class WorkerPermit {
    private final Executor pool;
    private final Runnable finish;
    private final AtomicBoolean used = new AtomicBoolean();

    WorkerPermit(Executor pool, Runnable finish) {
        this.pool = pool;
        this.finish = finish;
    }

    /** Runs the job on the worker, and then frees the worker, whether the job returned or threw. */
    public <T> CompletableFuture<T> run(Supplier<T> job) {
        if (used.getAndSet(true)) {
            throw new IllegalStateException("A permit is good for one job.");
        }
        return CompletableFuture.supplyAsync(job, pool).whenComplete((result, failure) -> finish.run());
    }

    /** Frees the worker, unless the permit has already been used or released. */
    public void release() {
        if (!used.getAndSet(true)) {
            finish.run();
        }
    }
}
