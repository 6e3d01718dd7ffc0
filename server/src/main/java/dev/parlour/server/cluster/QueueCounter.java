package dev.parlour.server.cluster;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.QueueList;
import dev.parlour.server.lobby.Matchmaker;
import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Outgoing;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.Reaction;
import dev.parlour.server.room.Refusal;
import dev.parlour.server.room.Terms;
import dev.parlour.server.time.Time;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * This node's end of the queue. It keeps its own players' tickets, and hands them in again whenever the queue has
 * moved or missed something. The methods of {@link Matchmaker} hand over to the reception's thread.
 */
final class QueueCounter implements Matchmaker {
    private static final long UNQUEUE_SECONDS = 2;

    private record Unheard(Wish wish, CompletableFuture<Void> heard) {}

    private final Members members;
    private final PeerBook book;
    private final ClusterRooms rooms;
    private final Executor reception;
    private final Consumer<Mail.Call> queue;
    private final Time time;
    private final Map<Long, Wish.Ticket> tickets = new LinkedHashMap<>();
    private final Set<Peer> everQueued = ConcurrentHashMap.newKeySet();
    private final Map<String, Seats> promised = new HashMap<>();
    private final NavigableMap<Long, Unheard> unheard = new TreeMap<>();
    private volatile QueueList waiting = new QueueList(List.of());
    private long calls;
    private long lastRefill;

    QueueCounter(
            Members members,
            PeerBook book,
            ClusterRooms rooms,
            Executor reception,
            Consumer<Mail.Call> queue,
            Time time) {
        this.members = members;
        this.book = book;
        this.rooms = rooms;
        this.reception = reception;
        this.queue = queue;
        this.time = time;
    }

    @Override
    public void queue(Entrant entrant, Peer peer, Terms terms, int seats) {
        Wish.Ticket ticket = new Wish.Ticket(entrant, book.idOf(peer, entrant.player()), terms, seats);
        everQueued.add(peer);
        reception.execute(() -> {
            tickets.put(ticket.peer().number(), ticket);
            call(ticket);
        });
    }

    /** A queue that does not answer has forgotten the ticket by the time that this gives up waiting. */
    @Override
    public CompletableFuture<Void> unqueue(String playerId, Peer peer) {
        PeerId id = book.idOf(peer);
        CompletableFuture<Void> heard = new CompletableFuture<>();
        reception.execute(() -> {
            tickets.remove(id.number());
            callUntilHeard(new Unheard(new Wish.Unqueue(playerId, id), heard));
        });
        return heard.completeOnTimeout(null, UNQUEUE_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    public void forget(String playerId, Peer peer) {
        if (everQueued.remove(peer)) {
            PeerId id = book.idOf(peer);
            reception.execute(() -> {
                tickets.remove(id.number());
                call(new Wish.Forget(playerId, id));
            });
        }
    }

    @Override
    public void rematch(Reaction.Rematch rematch) {
        Wish wish = Wish.Rematch.of(Seats.of(rematch.opening(), book), rematch.endedAt(), time);
        reception.execute(() -> callUntilHeard(new Unheard(wish, new CompletableFuture<>())));
    }

    @Override
    public QueueList waiting() {
        return waiting;
    }

    void pulse() {
        call(new Wish.Pulse());
    }

    void receive(Mail.FromQueue mail) {
        if (mail instanceof Mail.Heard heard) {
            Map<Long, Unheard> done = unheard.headMap(heard.number(), true);
            done.values().forEach(wish -> wish.heard().complete(null));
            done.clear();
            if (heard.waiting() != null) {
                waiting = heard.waiting();
            }
        } else if (mail instanceof Mail.Missed missed && missed.number() >= lastRefill) {
            refill();
        } else if (mail instanceof Mail.Promised promise) {
            if (promised.put(promise.seats().key(), promise.seats()) == null) {
                promise.seats()
                        .peers()
                        .filter(peer -> peer.node().equals(members.self()))
                        .forEach(peer -> tickets.remove(peer.number()));
            }
        } else if (mail instanceof Mail.Kept kept) {
            promised.remove(kept.key());
        } else if (mail instanceof Mail.Told told) {
            tickets.remove(told.peer());
            book.find(told.peer()).ifPresent(known -> known.peer().send(new Outgoing(told.text(), told.label())));
        }
    }

    private void refill() {
        waiting = new QueueList(List.of());
        lastRefill = call(new Wish.Refill());
        tickets.values().forEach(this::call);
        List<Unheard> again = List.copyOf(unheard.values());
        unheard.clear();
        for (Unheard wish : again) {
            if (wish.wish() instanceof Wish.Rematch) {
                callUntilHeard(wish);
            } else {
                wish.heard().complete(null);
            }
        }
        promised.values().forEach(this::keep);
        promised.clear();
    }

    /** Opens a room that the last queue promised. If it did so itself, this finds the same room. */
    private void keep(Seats seats) {
        rooms.open(seats.opening(id -> new QueueSingleton.Queuer(id, members))).whenComplete((done, failure) -> {
            if (failure instanceof Refusal refusal && refusal.isPassing()) {
                rooms.later(() -> keep(seats));
            }
        });
    }

    private void callUntilHeard(Unheard wish) {
        unheard.put(call(wish.wish()), wish);
    }

    private long call(Wish wish) {
        queue.accept(new Mail.Call(members.self(), ++calls, Payload.ofKind(wish)));
        return calls;
    }
}
