package dev.parlour.server.cluster;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.deployment.DeploymentServices;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.lobby.Lobby;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.time.TimeSource;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Runs the cluster's one {@link Lobby}. It stores nothing, since each node keeps its own players' tickets. */
final class QueueSingleton implements ActorAdapter, Rooms {
    static final Duration TICK_INTERVAL = Duration.ofMillis(500);

    /** A node that is silent for so many ticks may be cut off, and could not be told of a game. */
    private static final int SILENT_TICKS = 4;

    private static final class NodeState {
        final Map<PeerId, String> players = new HashMap<>();
        long nextCall;
        int silentTicks;
    }

    /** Stands in for a peer in the queue. Any message but the offer of bots says why it has lost its ticket. */
    record QueuedPeer(PeerId id, ClusterMembers members) implements PeerId.Proxy {
        @Override
        public void send(OutgoingMessage message) {
            boolean isOffer = message.message() instanceof ServerMessage.Notice notice
                    && notice.code().equals(ServerMessage.Notice.BOTS_OFFERED);
            members.send(
                    id.node(),
                    isOffer
                            ? new NodeMessage.Offered(id.number(), message.text(), message.label())
                            : new NodeMessage.Told(id.number(), message.text(), message.label()));
        }

        @Override
        public void entered(String room, boolean seated) {
            throw new IllegalStateException("A room has a proxy of its own for each peer");
        }

        @Override
        public void left(String room) {
            entered(room, false);
        }
    }

    private final ClusterMembers members;
    private final PeerRegistry peers;
    private final Rooms rooms;
    private final Lobby lobby;
    private final TimeSource time;
    private final Map<String, NodeState> nodeStates = new HashMap<>();

    QueueSingleton(DeploymentServices services, ClusterMembers members, PeerRegistry peers, Rooms rooms) {
        this.members = members;
        this.peers = peers;
        this.rooms = rooms;
        this.lobby = services.lobby(this);
        this.time = services.uptime();
    }

    @Override
    public void receive(Object message) {
        NodeMessage.Call call = (NodeMessage.Call) message;
        QueueRequest request = call.wish().asOneOf(QueueRequest.class);
        NodeState state = nodeStates.get(call.from());
        if (request instanceof QueueRequest.Refill) {
            drop(call.from());
            state = new NodeState();
            nodeStates.put(call.from(), state);
        } else if (state == null || state.nextCall != call.number()) {
            drop(call.from());
            members.send(call.from(), new NodeMessage.Missed(call.number()));
            return;
        }
        state.nextCall = call.number() + 1;
        state.silentTicks = 0;
        handle(request, state);
        members.send(
                call.from(),
                new NodeMessage.Heard(call.number(), request instanceof QueueRequest.Pulse ? lobby.waiting() : null));
    }

    private void handle(QueueRequest request, NodeState state) {
        if (request instanceof QueueRequest.Ticket ticket) {
            state.players.put(ticket.peer(), ticket.entrant().id());
            lobby.queue(ticket.entrant(), proxy(ticket.peer()), ticket.toRequest());
        } else if (request instanceof QueueRequest.Unqueue unqueue) {
            lobby.unqueue(unqueue.playerId(), proxy(unqueue.peer()));
        } else if (request instanceof QueueRequest.Forget forget) {
            state.players.remove(forget.peer());
            lobby.forget(forget.playerId(), proxy(forget.peer()));
        } else if (request instanceof QueueRequest.Rematch rematch) {
            lobby.rematch(new RoomEffects.Rematch(rematch.seats().toSpec(this::proxy), rematch.endedOn(time)));
        }
    }

    /** The players' nodes hear of the room first, so that they can open it themselves if this node dies. */
    @Override
    public CompletableFuture<String> open(RoomSpec spec) {
        RemoteRoomSpec seats = RemoteRoomSpec.of(spec, peers);
        List<String> nodes = seats.peers().map(PeerId::node).distinct().toList();
        nodes.forEach(node -> members.send(node, new NodeMessage.Promised(seats)));
        CompletableFuture<String> opened = rooms.open(spec);
        opened.whenComplete((done, failure) -> {
            if (!(failure instanceof Refusal refusal && refusal.code() == ErrorCode.UNAVAILABLE)) {
                nodes.forEach(node -> members.send(node, new NodeMessage.Kept(seats.key())));
            }
        });
        return opened;
    }

    @Override
    public CompletableFuture<Void> submit(String code, RoomCommand command) {
        return rooms.submit(code, command);
    }

    @Override
    public void tell(String code, RoomCommand command) {
        rooms.tell(code, command);
    }

    @Override
    public void tick() {
        Map.copyOf(nodeStates).forEach((node, state) -> {
            if (++state.silentTicks > SILENT_TICKS) {
                drop(node);
            }
        });
    }

    @Override
    public void stopped() {
        List.copyOf(nodeStates.keySet()).forEach(this::drop);
    }

    private void drop(String node) {
        NodeState state = nodeStates.remove(node);
        if (state != null) {
            state.players.forEach((peer, playerId) -> lobby.forget(playerId, proxy(peer)));
        }
    }

    private Peer proxy(PeerId id) {
        return new QueuedPeer(id, members);
    }
}
