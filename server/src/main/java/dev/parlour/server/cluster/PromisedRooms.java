package dev.parlour.server.cluster;

import dev.parlour.server.message.Refusal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;

/**
 * The rooms that the queue has promised to this node's peers, which the node opens itself if the queue is lost. A
 * pairing is withdrawn once none of those peers waits for it, since players who have queued again would get two games.
 * Its state belongs to the node actor.
 */
final class PromisedRooms {
    private static final class Promise {
        final RemoteRoomSpec spec;
        final Set<Long> peers;
        final Set<Long> waiting;
        final CompletableFuture<Void> withdrawn = new CompletableFuture<>();
        boolean opening;

        Promise(RemoteRoomSpec spec, Set<Long> peers) {
            this.spec = spec;
            this.peers = new HashSet<>(peers);
            this.waiting = new HashSet<>(peers);
        }

        boolean isWanted() {
            return spec.rematchOf() != null || !waiting.isEmpty();
        }
    }

    private final BiFunction<RemoteRoomSpec, CompletableFuture<Void>, CompletableFuture<?>> opener;
    private final Executor later;
    private final Map<String, Promise> byKey = new HashMap<>();

    /**
     * Makes an empty set of promises.
     *
     * @param opener opens a room, unless the future that it is given completes first
     * @param later runs a task on the node actor, after a pause
     */
    PromisedRooms(BiFunction<RemoteRoomSpec, CompletableFuture<Void>, CompletableFuture<?>> opener, Executor later) {
        this.opener = opener;
        this.later = later;
    }

    /** Notes a promise to the peers that held tickets for it, and says whether it is new. */
    boolean add(RemoteRoomSpec spec, Set<Long> peers) {
        return byKey.putIfAbsent(spec.key(), new Promise(spec, peers)) == null;
    }

    void remove(String key) {
        byKey.remove(key);
    }

    /** Notes that a peer has left the queue, or asked for another game. */
    void stopWaiting(long peer) {
        for (Promise promise : byKey.values()) {
            if (promise.waiting.remove(peer) && !promise.isWanted()) {
                promise.withdrawn.complete(null);
            }
        }
    }

    /** A withdrawn promise is kept while its peers are, so that a repeat of it does not use up their new tickets. */
    void forget(long peer) {
        stopWaiting(peer);
        byKey.values().forEach(promise -> promise.peers.remove(peer));
        byKey.values().removeIf(promise -> promise.peers.isEmpty() && !promise.isWanted());
    }

    /** Opens the rooms of a queue that is lost. Opening is idempotent, so it is harmless if the queue did so too. */
    void openAll() {
        for (Promise promise : byKey.values()) {
            if (!promise.opening) {
                promise.opening = true;
                open(promise);
            }
        }
    }

    private void open(Promise promise) {
        CompletableFuture<?> done = promise.isWanted()
                ? opener.apply(promise.spec, promise.withdrawn)
                : CompletableFuture.completedFuture(null);
        done.whenComplete((opened, failure) -> later.execute(() -> {
            if (failure instanceof Refusal refusal && refusal.isTransient()) {
                open(promise);
            } else {
                remove(promise.spec.key());
            }
        }));
    }
}
