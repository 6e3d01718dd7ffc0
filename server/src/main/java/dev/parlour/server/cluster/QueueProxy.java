package dev.parlour.server.cluster;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.QueueList;
import dev.parlour.server.lobby.GameRequest;
import dev.parlour.server.lobby.Matchmaker;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.time.TimeSource;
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
import java.util.stream.Collectors;

/**
 * This node's client of the {@link QueueSingleton}. It keeps its own players' tickets, and sends them again whenever
 * the queue has moved or missed a request. Its state belongs to the node actor.
 */
final class QueueProxy implements Matchmaker {
    private static final long UNQUEUE_SECONDS = 2;

    private record Unacknowledged(QueueRequest request, CompletableFuture<Void> done) {}

    private final ClusterMembers members;
    private final PeerRegistry peers;
    private final Executor nodeActor;
    private final Consumer<NodeMessage.Call> queue;
    private final TimeSource time;
    private final Map<Long, QueueRequest.Ticket> tickets = new LinkedHashMap<>();
    private final Set<Peer> everQueued = ConcurrentHashMap.newKeySet();
    private final PromisedRooms promised;
    private final NavigableMap<Long, Unacknowledged> unacknowledged = new TreeMap<>();
    private volatile QueueList waiting = new QueueList(List.of());
    private long sentCount;
    private long lastResynchronisation;

    QueueProxy(
            ClusterMembers members,
            PeerRegistry peers,
            ClusterRooms rooms,
            Executor nodeActor,
            Consumer<NodeMessage.Call> queue,
            TimeSource time) {
        this.members = members;
        this.peers = peers;
        this.promised = new PromisedRooms(
                (spec, withdrawn) ->
                        rooms.open(spec.toSpec(id -> new QueueSingleton.QueuedPeer(id, members)), withdrawn),
                rooms::later);
        this.nodeActor = nodeActor;
        this.queue = queue;
        this.time = time;
    }

    @Override
    public void queue(SeatedPlayer player, Peer peer, GameRequest request) {
        QueueRequest.Ticket ticket = QueueRequest.Ticket.of(player, peers.idOf(peer, player.player()), request);
        everQueued.add(peer);
        nodeActor.execute(() -> {
            promised.stopWaiting(ticket.peer().number());
            tickets.put(ticket.peer().number(), ticket);
            send(ticket);
        });
    }

    /**
     * The wait can time out safely, because by then the queue has dropped the tickets of a node that it cannot hear.
     */
    @Override
    public CompletableFuture<Void> unqueue(String playerId, Peer peer) {
        PeerId id = peers.idOf(peer);
        CompletableFuture<Void> done = new CompletableFuture<>();
        nodeActor.execute(() -> {
            tickets.remove(id.number());
            promised.stopWaiting(id.number());
            sendUntilAcknowledged(new Unacknowledged(new QueueRequest.Unqueue(playerId, id), done));
        });
        return done.completeOnTimeout(null, UNQUEUE_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    public void forget(String playerId, Peer peer) {
        if (everQueued.remove(peer)) {
            PeerId id = peers.idOf(peer);
            nodeActor.execute(() -> {
                tickets.remove(id.number());
                promised.forget(id.number());
                send(new QueueRequest.Forget(playerId, id));
            });
        }
    }

    @Override
    public void rematch(RoomEffects.Rematch rematch) {
        QueueRequest request =
                QueueRequest.Rematch.of(RemoteRoomSpec.of(rematch.spec(), peers), rematch.endedAt(), time);
        nodeActor.execute(() -> sendUntilAcknowledged(new Unacknowledged(request, new CompletableFuture<>())));
    }

    @Override
    public QueueList waiting() {
        return waiting;
    }

    void sendHeartbeat() {
        send(new QueueRequest.Pulse());
    }

    void receive(NodeMessage.FromQueue message) {
        if (message instanceof NodeMessage.Heard heard) {
            Map<Long, Unacknowledged> done = unacknowledged.headMap(heard.number(), true);
            done.values().forEach(pending -> pending.done().complete(null));
            done.clear();
            if (heard.waiting() != null) {
                waiting = heard.waiting();
            }
        } else if (message instanceof NodeMessage.Missed missed && missed.number() >= lastResynchronisation) {
            resynchronise();
        } else if (message instanceof NodeMessage.Promised promise) {
            useTickets(promise.seats());
        } else if (message instanceof NodeMessage.Kept kept) {
            promised.remove(kept.key());
        } else if (message instanceof NodeMessage.Told told) {
            tickets.remove(told.peer());
            peers.send(told.peer(), new OutgoingMessage(told.text(), told.label()));
        } else if (message instanceof NodeMessage.Offered offer && tickets.containsKey(offer.peer())) {
            peers.send(offer.peer(), new OutgoingMessage(offer.text(), offer.label()));
        }
    }

    private void resynchronise() {
        waiting = new QueueList(List.of());
        lastResynchronisation = send(new QueueRequest.Refill());
        tickets.values().forEach(this::send);
        List<Unacknowledged> again = List.copyOf(unacknowledged.values());
        unacknowledged.clear();
        for (Unacknowledged pending : again) {
            if (pending.request() instanceof QueueRequest.Rematch) {
                sendUntilAcknowledged(pending);
            } else {
                pending.done().complete(null);
            }
        }
        promised.openAll();
    }

    private void useTickets(RemoteRoomSpec room) {
        Set<Long> holders = room.peers()
                .filter(peer -> peer.node().equals(members.self()))
                .map(PeerId::number)
                .filter(tickets::containsKey)
                .collect(Collectors.toSet());
        if (promised.add(room, holders)) {
            holders.forEach(tickets::remove);
        }
    }

    private void sendUntilAcknowledged(Unacknowledged pending) {
        unacknowledged.put(send(pending.request()), pending);
    }

    private long send(QueueRequest request) {
        queue.accept(new NodeMessage.Call(members.self(), ++sentCount, Payload.ofKind(request)));
        return sentCount;
    }
}
