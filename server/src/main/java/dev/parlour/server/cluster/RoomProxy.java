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
 * This node's line to one room, which outlasts the room's moves. Orders go straight to the life of the room that was
 * last heard from. When that ends, the line finds the next and seats this node's peers again. Orders left unanswered
 * are sent again only if they cannot have been carried out, and otherwise fail as {@code unavailable}.
 */
final class RoomProxy {
    private static final Logger LOG = LoggerFactory.getLogger(RoomProxy.class);
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(15);
    private static final long LOCATE_AGAIN = TimeUnit.MILLISECONDS.toNanos(200);
    private static final long LONGEST_BETWEEN_SEARCHES = TimeUnit.SECONDS.toNanos(1);

    private record Pending(RoomRequest order, CompletableFuture<Void> done, long since) {}

    private record Guest(PeerRegistry.Known known, boolean seated) {}

    private record Life(String node, String address, ActorRef<Object> actor) {}

    private final String code;
    private final ClusterMembers members;
    private final PeerRegistry book;
    private final Runnable locate;
    private final Map<Long, Pending> pending = new LinkedHashMap<>();
    private final Map<Long, Guest> guests = new LinkedHashMap<>();
    private final Set<Long> toResume = new LinkedHashSet<>();
    private final LongSupplier numbers;
    private @Nullable Life life;
    private String formerLife = "";
    private long nextPost;
    private long lastHeard = System.nanoTime();
    private long lastLocated = System.nanoTime() - LOCATE_AGAIN;
    private long searchingSince = System.nanoTime();

    /** Makes a line whose asks take {@code numbers} that no earlier line to the room has used. */
    RoomProxy(String code, ClusterMembers members, PeerRegistry book, LongSupplier numbers, Runnable locate) {
        this.code = code;
        this.members = members;
        this.book = book;
        this.numbers = numbers;
        this.locate = locate;
    }

    /** Sends an order, after seating again any peer whose last attempt at that failed. */
    void submit(RoomRequest request, CompletableFuture<Void> done) {
        if (life != null) {
            resume();
        }
        ask(request, done);
    }

    private void ask(RoomRequest request, CompletableFuture<Void> done) {
        if (request instanceof RoomRequest.Gone gone) {
            guests.remove(gone.peer().number());
        }
        if (life != null && !request.isKnownToFirstRelease() && members.isOfFirstRelease(life.node())) {
            done.completeExceptionally(RoomRequest.unknown()); // That release would leave it unanswered.
            return;
        }
        long number = numbers.getAsLong();
        pending.put(number, new Pending(request, done, System.nanoTime()));
        if (life == null) {
            search();
        } else {
            send(life, number, request);
        }
    }

    void receive(NodeMessage.Post post) {
        if (post.entity().equals(formerLife) || !members.has(post.from())) {
            return;
        }
        if (life != null && !life.address().equals(post.entity())) {
            formerLife = life.address();
            lose(false);
        } else if (life != null && post.number() != nextPost) {
            lose(false);
        }
        if (life == null) {
            adopt(new Life(post.from(), post.entity(), members.actorAt(post.entity())));
        }
        nextPost = post.number() + 1;
        lastHeard = System.nanoTime();
        post.items().forEach(item -> take(item.asOneOf(RoomOutput.class)));
    }

    /** Sees to what is overdue. A room that has long been quiet is woken, in case its last post was lost. */
    void check() {
        long now = System.nanoTime();
        boolean overdue = pending.values().stream().limit(1).anyMatch(oldest -> now - oldest.since() > PATIENCE);
        if (overdue) {
            LOG.atWarn()
                    .addKeyValue("room", code)
                    .log("Room {} {}", code, life == null ? "cannot be found" : "does not answer on " + life.node());
        }
        if (life != null && (overdue || !members.has(life.node()))) {
            lose(false);
        } else if (overdue) {
            failPending();
        }
        if (life == null) {
            search();
        } else {
            resume();
            if (pending.isEmpty() && !guests.isEmpty() && now - lastHeard > PATIENCE) {
                ask(RoomRequest.of(new RoomCommand.Wake(), book), new CompletableFuture<>());
            }
        }
    }

    /** Says whether the line waits for anything, and so needs frequent checks. */
    boolean isWaiting() {
        return !pending.isEmpty() || !toResume.isEmpty();
    }

    /** Says whether the room has been looked for, and has not answered as soon as it should. */
    boolean isUnreachable() {
        return life == null && System.nanoTime() - searchingSince >= LOCATE_AGAIN;
    }

    boolean isUnused() {
        return pending.isEmpty() && guests.isEmpty();
    }

    private void take(RoomOutput output) {
        if (output instanceof RoomOutput.Letter letter) {
            OutgoingMessage message = new OutgoingMessage(letter.text(), letter.label());
            letter.to()
                    .forEach(peer ->
                            book.find(peer).ifPresent(known -> known.peer().send(message)));
        } else if (output instanceof RoomOutput.Done done) {
            answer(done.number()).complete(null);
        } else if (output instanceof RoomOutput.Refused refused) {
            answer(refused.number()).completeExceptionally(new Refusal(refused.code(), refused.advice()));
        } else if (output instanceof RoomOutput.Entered entered) {
            enter(entered.peer(), entered.seated());
        } else if (output instanceof RoomOutput.Left left) {
            guests.remove(left.peer());
            book.find(left.peer()).ifPresent(known -> known.peer().left(code));
        } else if (output instanceof RoomOutput.Closed closed) {
            lose(closed.clean());
            search();
        }
    }

    private CompletableFuture<Void> answer(long number) {
        Pending asked = pending.remove(number);
        return asked == null ? new CompletableFuture<>() : asked.done();
    }

    private void enter(long peer, boolean seated) {
        book.find(peer)
                .ifPresentOrElse(
                        known -> {
                            guests.put(peer, new Guest(known, seated));
                            known.peer().entered(code, seated);
                        },
                        () -> ask(new RoomRequest.Gone(new PeerId(members.self(), peer)), new CompletableFuture<>()));
    }

    private void lose(boolean clean) {
        life = null;
        searchingSince = System.nanoTime();
        lastLocated = System.nanoTime() - LOCATE_AGAIN;
        toResume.addAll(guests.keySet());
        pending.values().removeIf(asked -> asked.order() instanceof RoomRequest.Resume);
        if (!clean) {
            failPending();
        }
    }

    private void failPending() {
        List<Pending> failed = List.copyOf(pending.values());
        pending.clear();
        failed.forEach(asked -> asked.done().completeExceptionally(Refusal.unavailable()));
    }

    /** The longer a room stays unfound the less often it is asked for, or the asking would slow a struggling cluster. */
    private void search() {
        long pause = Math.min(LONGEST_BETWEEN_SEARCHES, Math.max(LOCATE_AGAIN, (lastLocated - searchingSince) / 2));
        if (!isUnused() && System.nanoTime() - lastLocated >= pause) {
            lastLocated = System.nanoTime();
            locate.run();
        }
    }

    /** Peers are seated first, or the orders that waited would find that they have no seat. */
    private void adopt(Life found) {
        life = found;
        List<Pending> waiting = List.copyOf(pending.values());
        pending.clear();
        resume();
        for (Pending asked : waiting) {
            if (isAbandonedJoin(asked.order())) {
                asked.done().completeExceptionally(Refusal.unavailable());
            } else {
                ask(asked.order(), asked.done());
            }
        }
    }

    /** The player may have come back through another node meanwhile, and this join would take the seat from them. */
    private boolean isAbandonedJoin(RoomRequest request) {
        return request instanceof RoomRequest.Join join
                && book.find(join.from().peer().number())
                        .map(known -> known.peer().hasHungUp())
                        .orElse(true);
    }

    private void resume() {
        for (long peer : toResume) {
            Guest guest = guests.get(peer);
            if (guest != null) {
                CompletableFuture<Void> done = new CompletableFuture<>();
                done.whenComplete((resumed, failure) -> {
                    if (failure instanceof Refusal refusal) {
                        notResumed(peer, guest, refusal);
                    }
                });
                ask(
                        new RoomRequest.Resume(
                                new RoomRequest.From(
                                        book.idOf(guest.known().peer()),
                                        guest.known().player(),
                                        null,
                                        0),
                                guest.seated()),
                        done);
            }
        }
        toResume.clear();
    }

    private void notResumed(long peer, Guest guest, Refusal refusal) {
        if (refusal.isTransient()) {
            toResume.add(peer);
        } else {
            take(new RoomOutput.Left(peer));
            guest.known().peer().send(OutgoingMessage.of(refusal.toMessage(code), null));
        }
    }

    private void send(Life to, long number, RoomRequest request) {
        to.actor().tell(new NodeMessage.Ask(members.self(), number, Payload.ofKind(request)));
    }
}
