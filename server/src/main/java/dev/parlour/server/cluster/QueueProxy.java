package dev.parlour.server.cluster;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.QueueList;
import dev.parlour.server.lobby.Matchmaker;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.time.TimeSource;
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
final class QueueProxy implements Matchmaker {
    private static final long UNQUEUE_SECONDS = 2;

    private record Unheard(QueueRequest wish, CompletableFuture<Void> heard) {}

    private final ClusterMembers members;
    private final PeerRegistry book;
    private final ClusterRooms rooms;
    private final Executor reception;
    private final Consumer<NodeMessage.Call> queue;
    private final TimeSource time;
    private final Map<Long, QueueRequest.Ticket> tickets = new LinkedHashMap<>();
    private final Set<Peer> everQueued = ConcurrentHashMap.newKeySet();
    private final Map<String, RemoteRoomSpec> promised = new HashMap<>();
    private final NavigableMap<Long, Unheard> unheard = new TreeMap<>();
    private volatile QueueList waiting = new QueueList(List.of());
    private long calls;
    private long lastRefill;

    QueueProxy(
            ClusterMembers members,
            PeerRegistry book,
            ClusterRooms rooms,
            Executor reception,
            Consumer<NodeMessage.Call> queue,
            TimeSource time) {
        this.members = members;
        this.book = book;
        this.rooms = rooms;
        this.reception = reception;
        this.queue = queue;
        this.time = time;
    }

    @Override
    public void queue(SeatedPlayer player, Peer peer, GameTerms terms, int seats) {
        QueueRequest.Ticket ticket = new QueueRequest.Ticket(player, book.idOf(peer, player.player()), terms, seats);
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
            callUntilHeard(new Unheard(new QueueRequest.Unqueue(playerId, id), heard));
        });
        return heard.completeOnTimeout(null, UNQUEUE_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    public void forget(String playerId, Peer peer) {
        if (everQueued.remove(peer)) {
            PeerId id = book.idOf(peer);
            reception.execute(() -> {
                tickets.remove(id.number());
                call(new QueueRequest.Forget(playerId, id));
            });
        }
    }

    @Override
    public void rematch(RoomEffects.Rematch rematch) {
        QueueRequest request =
                QueueRequest.Rematch.of(RemoteRoomSpec.of(rematch.spec(), book), rematch.endedAt(), time);
        reception.execute(() -> callUntilHeard(new Unheard(request, new CompletableFuture<>())));
    }

    @Override
    public QueueList waiting() {
        return waiting;
    }

    void pulse() {
        call(new QueueRequest.Pulse());
    }

    void receive(NodeMessage.FromQueue mail) {
        if (mail instanceof NodeMessage.Heard heard) {
            Map<Long, Unheard> done = unheard.headMap(heard.number(), true);
            done.values().forEach(wish -> wish.heard().complete(null));
            done.clear();
            if (heard.waiting() != null) {
                waiting = heard.waiting();
            }
        } else if (mail instanceof NodeMessage.Missed missed && missed.number() >= lastRefill) {
            refill();
        } else if (mail instanceof NodeMessage.Promised promise) {
            if (promised.put(promise.seats().key(), promise.seats()) == null) {
                promise.seats()
                        .peers()
                        .filter(peer -> peer.node().equals(members.self()))
                        .forEach(peer -> tickets.remove(peer.number()));
            }
        } else if (mail instanceof NodeMessage.Kept kept) {
            promised.remove(kept.key());
        } else if (mail instanceof NodeMessage.Told told) {
            tickets.remove(told.peer());
            book.find(told.peer())
                    .ifPresent(known -> known.peer().send(new OutgoingMessage(told.text(), told.label())));
        }
    }

    private void refill() {
        waiting = new QueueList(List.of());
        lastRefill = call(new QueueRequest.Refill());
        tickets.values().forEach(this::call);
        List<Unheard> again = List.copyOf(unheard.values());
        unheard.clear();
        for (Unheard wish : again) {
            if (wish.wish() instanceof QueueRequest.Rematch) {
                callUntilHeard(wish);
            } else {
                wish.heard().complete(null);
            }
        }
        promised.values().forEach(this::keep);
        promised.clear();
    }

    /** Opens a room that the last queue promised. If it did so itself, this finds the same room. */
    private void keep(RemoteRoomSpec seats) {
        rooms.open(seats.opening(id -> new QueueSingleton.Queuer(id, members))).whenComplete((done, failure) -> {
            if (failure instanceof Refusal refusal && refusal.isTransient()) {
                rooms.later(() -> keep(seats));
            }
        });
    }

    private void callUntilHeard(Unheard wish) {
        unheard.put(call(wish.wish()), wish);
    }

    private long call(QueueRequest request) {
        queue.accept(new NodeMessage.Call(members.self(), ++calls, Payload.ofKind(request)));
        return calls;
    }
}
