package dev.parlour.server.host;

import dev.parlour.server.address.Address;
import dev.parlour.server.limit.WorkQueue;
import dev.parlour.server.limit.WorkerPermit;
import dev.parlour.server.message.Refusal;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Gets a worker to load one large room. Every address that waits for the room asks for a worker, and the first to be given
 * one loads it, so that an address with a long queue cannot keep the others out by asking first.
 */
final class LoadScheduler {
    private final WorkQueue queue;
    private final Set<Address> addresses = new HashSet<>();
    private final CompletableFuture<WorkerPermit> first = new CompletableFuture<>();
    private boolean wanted;
    private int refused;

    LoadScheduler(WorkQueue queue) {
        this.queue = queue;
    }

    /** Notes an address that waits for the room. */
    void add(Address address) {
        if (note(address)) {
            ask(address);
        }
    }

    /**
     * Restores a room from what was read of it. If that has to wait, it is read again once it has a worker, so that rooms
     * which wait hold no memory.
     */
    <S, R> CompletableFuture<R> run(S stored, Supplier<CompletableFuture<S>> readAgain, Function<S, R> restore) {
        want().forEach(this::ask);
        Supplier<CompletableFuture<S>> read =
                first.isDone() ? () -> CompletableFuture.completedFuture(stored) : readAgain;
        return first.thenCompose(permit -> read.get()
                .thenCompose(found -> permit.run(() -> restore.apply(found)))
                .whenComplete((room, failure) -> permit.release()));
    }

    private void ask(Address address) {
        if (first.isDone()) {
            return;
        }
        queue.acquire(address).whenComplete((permit, failure) -> {
            if (failure == null && !first.complete(permit)) {
                permit.release();
            } else if (failure != null && allAreRefused()) {
                first.completeExceptionally(Refusal.unwrap(failure));
            }
        });
    }

    private synchronized boolean note(Address address) {
        return addresses.add(address) && wanted;
    }

    private synchronized Set<Address> want() {
        wanted = true;
        if (addresses.isEmpty()) {
            addresses.add(Address.SERVER);
        }
        return Set.copyOf(addresses);
    }

    private synchronized boolean allAreRefused() {
        return ++refused == addresses.size();
    }
}
