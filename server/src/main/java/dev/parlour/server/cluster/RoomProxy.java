package dev.parlour.server.cluster;

import dev.parlour.protocol.Payload;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.RoomCommand;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.apache.pekko.actor.typed.ActorRef;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * This node's proxy for one room, wherever that runs. Requests go straight to the incarnation that was last heard from.
 * When that ends, the proxy finds the next one and resumes this node's peers there. An unanswered request is sent again
 * only if it cannot have been carried out, and otherwise fails as {@code unavailable}.
 */
final class RoomProxy {
    private static final Logger LOG = LoggerFactory.getLogger(RoomProxy.class);
    private static final long TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(15);
    private static final long MIN_SEARCH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final long MAX_SEARCH_NANOS = TimeUnit.SECONDS.toNanos(1);

    private record Pending(RoomRequest request, CompletableFuture<Void> done, long since) {}

    private record Occupant(PeerRegistry.LocalPeer local, boolean seated) {}

    private record Incarnation(String node, String address, ActorRef<Object> actor) {}

    private final String code;
    private final ClusterMembers members;
    private final PeerRegistry peers;
    private final Runnable locate;
    private final Map<Long, Pending> pending = new LinkedHashMap<>();
    private final Map<Long, Occupant> occupants = new LinkedHashMap<>();
    private final Set<Long> toResume = new LinkedHashSet<>();
    private final LongSupplier numbers;
    private @Nullable Incarnation incarnation;
    private String previousAddress = "";
    private long nextBatch;
    private long lastHeard = System.nanoTime();
    private long lastLocated = System.nanoTime() - MIN_SEARCH_NANOS;
    private long searchingSince = System.nanoTime();

    /** Makes a proxy. Its request {@code numbers} must not repeat those of an earlier proxy for the room. */
    RoomProxy(String code, ClusterMembers members, PeerRegistry peers, LongSupplier numbers, Runnable locate) {
        this.code = code;
        this.members = members;
        this.peers = peers;
        this.numbers = numbers;
        this.locate = locate;
    }

    /** Sends a request, after resuming any peer whose last attempt to resume failed. */
    void submit(RoomRequest request, CompletableFuture<Void> done) {
        if (incarnation != null) {
            resume();
        }
        ask(request, done);
    }

    private void ask(RoomRequest request, CompletableFuture<Void> done) {
        if (request instanceof RoomRequest.Gone gone) {
            occupants.remove(gone.peer().number());
        }
        if (incarnation != null && !request.isKnownToFirstRelease() && members.isOfFirstRelease(incarnation.node())) {
            done.completeExceptionally(RoomRequest.unknown()); // That release would leave it unanswered.
            return;
        }
        long number = numbers.getAsLong();
        pending.put(number, new Pending(request, done, System.nanoTime()));
        if (incarnation == null) {
            search();
        } else {
            incarnation.actor().tell(new NodeMessage.Ask(members.self(), number, Payload.ofKind(request)));
        }
    }

    void receive(NodeMessage.Post batch) {
        if (batch.entity().equals(previousAddress) || !members.has(batch.from())) {
            return;
        }
        if (incarnation != null && !incarnation.address().equals(batch.entity())) {
            previousAddress = incarnation.address();
            disconnect(false);
        } else if (incarnation != null && batch.number() != nextBatch) {
            disconnect(false);
        }
        if (incarnation == null) {
            connect(new Incarnation(batch.from(), batch.entity(), members.actorAt(batch.entity())));
        }
        nextBatch = batch.number() + 1;
        lastHeard = System.nanoTime();
        batch.items().forEach(item -> handle(item.asOneOf(RoomOutput.class)));
    }

    /** Handles timeouts. A room that has long been quiet is woken, to reveal whether its last batch was lost. */
    void check() {
        long now = System.nanoTime();
        boolean overdue = pending.values().stream().limit(1).anyMatch(oldest -> now - oldest.since() > TIMEOUT_NANOS);
        if (overdue) {
            LOG.atWarn()
                    .addKeyValue("room", code)
                    .log(
                            "Room {} {}",
                            code,
                            incarnation == null ? "cannot be found" : "does not answer on " + incarnation.node());
        }
        if (incarnation != null && (overdue || !members.has(incarnation.node()))) {
            disconnect(false);
        } else if (overdue) {
            failPending();
        }
        if (incarnation == null) {
            search();
        } else {
            resume();
            if (pending.isEmpty() && !occupants.isEmpty() && now - lastHeard > TIMEOUT_NANOS) {
                ask(RoomRequest.of(new RoomCommand.Wake(), peers), new CompletableFuture<>());
            }
        }
    }

    /** Says whether the proxy waits for anything, and so needs frequent checks. */
    boolean isWaiting() {
        return !pending.isEmpty() || !toResume.isEmpty();
    }

    /** Says whether the room has been looked for, and has not answered as soon as it should. */
    boolean isUnreachable() {
        return incarnation == null && System.nanoTime() - searchingSince >= MIN_SEARCH_NANOS;
    }

    boolean isUnused() {
        return pending.isEmpty() && occupants.isEmpty();
    }

    private void handle(RoomOutput output) {
        if (output instanceof RoomOutput.Letter delivery) {
            OutgoingMessage message = new OutgoingMessage(delivery.text(), delivery.label());
            delivery.to().forEach(peer -> peers.send(peer, message));
        } else if (output instanceof RoomOutput.Done done) {
            answer(done.number()).complete(null);
        } else if (output instanceof RoomOutput.Refused refused) {
            answer(refused.number()).completeExceptionally(refused.toException());
        } else if (output instanceof RoomOutput.Entered entered) {
            enter(entered.peer(), entered.seated());
        } else if (output instanceof RoomOutput.Left left) {
            occupants.remove(left.peer());
            peers.find(left.peer()).ifPresent(local -> local.peer().left(code));
        } else if (output instanceof RoomOutput.Closed closed) {
            disconnect(closed.clean());
            search();
        }
    }

    private CompletableFuture<Void> answer(long number) {
        Pending asked = pending.remove(number);
        return asked == null ? new CompletableFuture<>() : asked.done();
    }

    private void enter(long peer, boolean seated) {
        peers.find(peer)
                .ifPresentOrElse(
                        local -> {
                            occupants.put(peer, new Occupant(local, seated));
                            local.peer().entered(code, seated);
                        },
                        () -> ask(
                                new RoomRequest.Gone(new PeerId(members.self(), peer, null)),
                                new CompletableFuture<>()));
    }

    private void disconnect(boolean clean) {
        incarnation = null;
        searchingSince = System.nanoTime();
        lastLocated = System.nanoTime() - MIN_SEARCH_NANOS;
        toResume.addAll(occupants.keySet());
        pending.values().removeIf(asked -> asked.request() instanceof RoomRequest.Resume);
        if (!clean) {
            failPending();
        }
    }

    private void failPending() {
        List<Pending> failed = List.copyOf(pending.values());
        pending.clear();
        failed.forEach(asked -> asked.done().completeExceptionally(Refusal.unavailable()));
    }

    /** Asks where the room is, with a back-off so that the asking does not slow a struggling cluster. */
    private void search() {
        long pause = Math.min(MAX_SEARCH_NANOS, Math.max(MIN_SEARCH_NANOS, (lastLocated - searchingSince) / 2));
        if (!isUnused() && System.nanoTime() - lastLocated >= pause) {
            lastLocated = System.nanoTime();
            locate.run();
        }
    }

    /** Starts to use an incarnation. Peers resume first, so that the waiting requests find them in their seats. */
    private void connect(Incarnation found) {
        incarnation = found;
        List<Pending> waiting = List.copyOf(pending.values());
        pending.clear();
        resume();
        for (Pending asked : waiting) {
            if (isAbandonedJoin(asked.request())) {
                asked.done().completeExceptionally(Refusal.unavailable());
            } else if (!asked.done().isCancelled()) {
                ask(asked.request(), asked.done());
            }
        }
    }

    /** The player may have come back through another node meanwhile, and this join would take the seat from them. */
    private boolean isAbandonedJoin(RoomRequest request) {
        return request instanceof RoomRequest.Join join
                && peers.find(join.from().peer().number())
                        .map(local -> local.peer().hasHungUp())
                        .orElse(true);
    }

    private void resume() {
        for (long peer : toResume) {
            Occupant occupant = occupants.get(peer);
            if (occupant != null) {
                CompletableFuture<Void> done = new CompletableFuture<>();
                done.whenComplete((resumed, failure) -> {
                    if (failure instanceof Refusal refusal) {
                        notResumed(peer, occupant, refusal);
                    }
                });
                PeerRegistry.LocalPeer local = occupant.local();
                RoomRequest.From from = new RoomRequest.From(peers.idOf(local.peer()), local.player(), null, 0);
                ask(new RoomRequest.Resume(from, occupant.seated()), done);
            }
        }
        toResume.clear();
    }

    private void notResumed(long peer, Occupant occupant, Refusal refusal) {
        if (refusal.isTransient()) {
            toResume.add(peer);
        } else {
            handle(new RoomOutput.Left(peer));
            occupant.local().peer().send(OutgoingMessage.of(refusal.toMessage(code), null));
        }
    }
}
