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
 *   <li>An address runs one job at a time, and waits when it has used up its allowance of time.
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
     * @param mostRunning bounds the memory of the jobs that run
     * @param whenFull answers a job that is dropped
     * @param waited hears how many milliseconds each job waited
     */
    public record Kind(int mostRunning, int mostWaiting, Refusal whenFull, LongConsumer waited) {}

    /** What an address has used. */
    private static final class Account {
        final Address address;
        double virtualTime;
        int jobs;
        int running;
        boolean slow;
        boolean overdrawn;

        Account(Address address) {
            this.address = address;
        }
    }

    private record Request(Account account, Queue queue, long since, CompletableFuture<WorkerPermit> turn) {}

    private final class Queue implements WorkQueue {
        final Kind kind;
        int waiting;
        int running;

        Queue(Kind kind) {
            this.kind = kind;
        }

        @Override
        public CompletableFuture<WorkerPermit> acquire(Address address) {
            CompletableFuture<WorkerPermit> turn = new CompletableFuture<>();
            enqueue(address, this, turn);
            dispatch();
            Request dropped = dropExcess(this);
            if (dropped != null) {
                dropped.turn().completeExceptionally(kind.whenFull());
            }
            return turn;
        }
    }

    private final Executor pool;
    private final int workers;
    private final Limits limits;
    private final List<Request> waiting = new ArrayList<>();
    private final Map<Address, Account> active = new HashMap<>();
    private final Cache<Address, Account> accounts;

    /** The milliseconds of work that an address would have had by now, if it had always had a job and an equal share. */
    private double virtualTime;

    private int running;

    /** Makes a scheduler for a pool that has at least so many threads. */
    public FairScheduler(Executor pool, int workers, Limits limits) {
        this.pool = pool;
        this.workers = workers;
        this.limits = limits;
        accounts = limits.byAddress();
    }

    public WorkQueue queue(Kind kind) {
        return new Queue(kind);
    }

    private synchronized void enqueue(Address address, Queue queue, CompletableFuture<WorkerPermit> turn) {
        Account account = active.computeIfAbsent(address, idle -> accounts.get(address, Account::new));
        if (account.jobs++ == 0) {
            account.virtualTime = Math.max(account.virtualTime, virtualTime);
        }
        queue.waiting++;
        waiting.add(new Request(account, queue, limits.time.millis(), turn));
    }

    /** Among addresses with equally many jobs in the queue, the one that came last loses its job. */
    private synchronized @Nullable Request dropExcess(Queue queue) {
        if (queue.waiting <= queue.kind.mostWaiting()) {
            return null;
        }
        List<Request> queued =
                waiting.stream().filter(request -> request.queue() == queue).toList();
        Map<Account, Integer> counts = new HashMap<>();
        queued.forEach(request -> counts.merge(request.account(), 1, Integer::sum));
        int most = Collections.max(counts.values());
        Request dropped = queued.stream()
                .filter(request -> counts.getOrDefault(request.account(), 0) == most)
                .reduce((older, newer) -> newer)
                .orElseThrow();
        remove(dropped);
        retire(dropped.account());
        return dropped;
    }

    /** Turns are handed out with no lock held, because their holders go on at once. */
    private void dispatch() {
        for (Request next = startNext(); next != null; next = startNext()) {
            Request request = next;
            long began = limits.time.millis();
            request.queue().kind.waited().accept(began - request.since());
            request.turn().complete(new WorkerPermit(pool, () -> {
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
            if (mayStart(request) && (next == null || request.account().virtualTime < next.account().virtualTime)) {
                next = request;
            }
        }
        if (next != null) {
            remove(next);
            running++;
            next.queue().running++;
            next.account().running++;
            virtualTime = Math.max(virtualTime, next.account().virtualTime);
        }
        return next;
    }

    private boolean mayStart(Request request) {
        Account account = request.account();
        boolean lastWorker = running > 0 && running == workers - 1;
        return request.queue().running < request.queue().kind.mostRunning()
                && (account.running == 0 || limits.areLifted())
                && !account.overdrawn
                && !(account.slow && lastWorker);
    }

    private synchronized void finish(Request request, long millis) {
        Account account = request.account();
        running--;
        request.queue().running--;
        account.running--;
        account.slow = millis >= SLOW_MILLIS;
        account.virtualTime += (double) millis;
        virtualTime += (double) millis / active.size();
        long debt = millis <= 0 || account.address.equals(Address.SERVER)
                ? 0
                : limits.ledger(account.address).work().borrow(millis);
        if (debt > 0) {
            account.overdrawn = true;
            limits.time.after(debt, () -> {
                paid(account);
                dispatch();
            });
        }
        retire(account);
    }

    private synchronized void paid(Account account) {
        account.overdrawn = false;
    }

    private void remove(Request request) {
        waiting.remove(request);
        request.queue().waiting--;
    }

    private void retire(Account account) {
        if (--account.jobs == 0) {
            active.remove(account.address);
        }
    }
}
