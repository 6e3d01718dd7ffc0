package dev.parlour.server.limit;

import com.github.benmanes.caffeine.cache.Cache;
import dev.parlour.server.address.Address;
import dev.parlour.server.message.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Shares a few workers between addresses, for all the work that is too slow for an event loop. An address is charged the
 * time that its jobs took, whatever came of them.
 *
 * <ul>
 *   <li>An address runs one job at a time, and waits when it has used up its budget of time.
 *   <li>A free worker goes to the address that has had the least, by start-time fair queueing.
 *   <li>The last free worker is kept from addresses whose latest job was slow, so that quick jobs need not wait for one.
 *   <li>A full queue drops the newest job of the address that has most in it.
 * </ul>
 */
public final class FairScheduler {
    private static final long SLOW_MILLIS = 250;

    /**
     * The bounds of one kind of work.
     *
     * @param maxRunning bounds the memory of the jobs that run
     * @param whenFull the refusal for a job that is dropped
     * @param waited is told how many milliseconds each job waited
     */
    public record QueueConfig(int maxRunning, int maxWaiting, Refusal whenFull, LongConsumer waited) {}

    /** The worker time and the jobs of one address. */
    private static final class Usage {
        final Address address;
        double virtualTime;
        int jobs;
        int running;
        boolean slow;
        boolean overBudget;

        Usage(Address address) {
            this.address = address;
        }
    }

    private record Request(Usage usage, Queue queue, long since, CompletableFuture<WorkerPermit> permit) {}

    private final class Queue implements WorkQueue {
        final QueueConfig config;
        int waiting;
        int running;

        Queue(QueueConfig config) {
            this.config = config;
        }

        @Override
        public CompletableFuture<WorkerPermit> acquire(Address address) {
            CompletableFuture<WorkerPermit> permit = new CompletableFuture<>();
            enqueue(address, this, permit);
            dispatch();
            Request dropped = dropExcess(this);
            if (dropped != null) {
                dropped.permit().completeExceptionally(config.whenFull());
            }
            return permit;
        }
    }

    private final Executor pool;
    private final int workers;
    private final Limits limits;
    private final List<Request> waiting = new ArrayList<>();
    private final Map<Address, Usage> active = new HashMap<>();
    private final Cache<Address, Usage> usages;

    /** The milliseconds of work that an address would have had by now, if it had always had a job and an equal share. */
    private double virtualTime;

    private int running;

    /** Makes a scheduler for a pool that has at least so many threads. */
    public FairScheduler(Executor pool, int workers, Limits limits) {
        this.pool = pool;
        this.workers = workers;
        this.limits = limits;
        usages = limits.newAddressCache();
    }

    public WorkQueue queue(QueueConfig config) {
        return new Queue(config);
    }

    private synchronized void enqueue(Address address, Queue queue, CompletableFuture<WorkerPermit> permit) {
        Usage usage = active.computeIfAbsent(address, idle -> usages.get(address, Usage::new));
        if (usage.jobs++ == 0) {
            usage.virtualTime = Math.max(usage.virtualTime, virtualTime);
        }
        queue.waiting++;
        waiting.add(new Request(usage, queue, limits.time.millis(), permit));
    }

    /** Among addresses with equally many jobs in the queue, the one that came last loses its job. */
    private synchronized @Nullable Request dropExcess(Queue queue) {
        if (queue.waiting <= queue.config.maxWaiting()) {
            return null;
        }
        List<Request> queued =
                waiting.stream().filter(request -> request.queue() == queue).toList();
        Map<Usage, Integer> counts = new HashMap<>();
        queued.forEach(request -> counts.merge(request.usage(), 1, Integer::sum));
        int most = Collections.max(counts.values());
        Request dropped = queued.stream()
                .filter(request -> counts.getOrDefault(request.usage(), 0) == most)
                .reduce((older, newer) -> newer)
                .orElseThrow();
        remove(dropped);
        forgetIfIdle(dropped.usage());
        return dropped;
    }

    /** Permits are handed out with no lock held, because their callbacks run at once. */
    private void dispatch() {
        for (Request next = startNext(); next != null; next = startNext()) {
            Request request = next;
            long began = limits.time.millis();
            request.queue().config.waited().accept(began - request.since());
            request.permit().complete(new WorkerPermit(pool, () -> {
                finish(request, limits.time.millis() - began);
                dispatch();
            }));
        }
    }

    private synchronized @Nullable Request startNext() {
        if (running == workers) {
            return null;
        }
        Request next = null;
        for (Request request : waiting) {
            if (mayStart(request) && (next == null || request.usage().virtualTime < next.usage().virtualTime)) {
                next = request;
            }
        }
        if (next != null) {
            remove(next);
            running++;
            next.queue().running++;
            next.usage().running++;
            virtualTime = Math.max(virtualTime, next.usage().virtualTime);
        }
        return next;
    }

    private boolean mayStart(Request request) {
        Usage usage = request.usage();
        boolean lastWorker = running > 0 && running == workers - 1;
        return request.queue().running < request.queue().config.maxRunning()
                && (usage.running == 0 || limits.lifted)
                && !usage.overBudget
                && !(usage.slow && lastWorker);
    }

    private synchronized void finish(Request request, long millis) {
        Usage usage = request.usage();
        running--;
        request.queue().running--;
        usage.running--;
        usage.slow = millis >= SLOW_MILLIS;
        usage.virtualTime += (double) millis;
        virtualTime += (double) millis / active.size();
        long debt = millis <= 0 || usage.address.equals(Address.SERVER)
                ? 0
                : limits.budgetOf(usage.address).work().borrow(millis);
        if (debt > 0) {
            usage.overBudget = true;
            limits.time.after(debt, () -> {
                clearDebt(usage);
                dispatch();
            });
        }
        forgetIfIdle(usage);
    }

    private synchronized void clearDebt(Usage usage) {
        usage.overBudget = false;
    }

    private void remove(Request request) {
        waiting.remove(request);
        request.queue().waiting--;
    }

    private void forgetIfIdle(Usage usage) {
        if (--usage.jobs == 0) {
            active.remove(usage.address);
        }
    }
}
