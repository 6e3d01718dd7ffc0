package dev.parlour.server.cluster;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.server.host.HostServices;
import dev.parlour.server.host.RoomHost;
import dev.parlour.server.host.RoomJob;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomCommand;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.cluster.sharding.typed.javadsl.ClusterSharding;
import org.apache.pekko.cluster.sharding.typed.javadsl.EntityContext;
import org.apache.pekko.cluster.sharding.typed.javadsl.EntityTypeKey;
import org.jspecify.annotations.Nullable;

/** One incarnation of a room in a cluster: a sharded entity that runs a {@link RoomHost} on its actor's thread. */
final class RoomEntity implements ActorAdapter, RoomHost.Registry {
    static final EntityTypeKey<Object> KEY = EntityTypeKey.create(Object.class, "room");
    static final Duration TICK_INTERVAL = Duration.ofSeconds(3);

    /** The shard sends this when the room must move, or after the room has asked to be passivated. */
    enum Signal {
        STOP
    }

    private final String code;
    private final String address;
    private final ActorRef<Object> self;
    private final ActorRef<ClusterSharding.ShardCommand> shard;
    private final HostServices services;
    private final ClusterMembers members;
    private final Rooms rooms;
    private final Map<String, OutputBatch> batches = new HashMap<>();

    /** Keeps the bots from being garbage-collected before they have entered the room. */
    private final List<Peer> bots = new ArrayList<>();

    private @Nullable RoomHost host;
    private int unanswered;
    private boolean used;
    private boolean closing;
    private boolean stopping;

    RoomEntity(
            EntityContext<Object> entity,
            ActorRef<Object> self,
            HostServices services,
            ClusterMembers members,
            PeerRegistry peers,
            Rooms rooms) {
        this.code = entity.getEntityId();
        this.shard = entity.getShard();
        this.self = self;
        this.address = members.addressOf(self);
        this.members = members;
        this.rooms = rooms;
        // A bot's messages go through the node actor like any peer's, since its rematch may be on another node.
        this.services = services.with((bot, rules, all) -> {
            Peer peer = services.bots().create(bot, rules, all);
            bots.add(peer);
            return proxy(peers.idOf(peer, bot.player()));
        });
    }

    /** A closing room drops requests. Their senders then get {@link RoomOutput.Closed}, and can send them again. */
    @Override
    public void receive(Object message) {
        used = true;
        if (message == Signal.STOP) {
            closing = true;
            stopping = true;
            if (host != null) {
                host.stopTimer();
            }
        } else if (message instanceof NodeMessage.Locate locate && !closing) {
            batch(locate.from()).send();
        } else if (message instanceof NodeMessage.Ask ask && !closing) {
            handle(ask, batch(ask.from()));
        }
    }

    /** A job completes on this actor's thread, so its answer is added to the batch after its messages. */
    private void handle(NodeMessage.Ask ask, OutputBatch batch) {
        RoomJob job;
        try {
            job = ask.order().asOneOf(RoomRequest.class).job(this::proxy);
        } catch (BadJsonException e) {
            batch.add(RoomOutput.answer(ask.number(), RoomRequest.unknown()));
            return;
        }
        unanswered++;
        route(code, job).whenComplete((done, failure) -> {
            unanswered--;
            batch.add(RoomOutput.answer(ask.number(), failure));
        });
    }

    @Override
    public CompletableFuture<Void> route(String room, RoomJob job) {
        if (host == null) {
            host = new RoomHost(code, services, self::tell, this, rooms);
        }
        host.enqueue(job);
        return job.done();
    }

    @Override
    public void forget(String room) {
        host = null;
    }

    @Override
    public void tick() {
        for (String node : List.copyOf(batches.keySet())) {
            if (!members.has(node)) {
                Objects.requireNonNull(batches.remove(node))
                        .present()
                        .forEach(peer -> route(code, new RoomJob(new RoomCommand.Gone(peer))));
            }
        }
        if (host == null && !used && !closing) {
            closing = true;
            shard.tell(new ClusterSharding.Passivate<>(self));
        }
        used = false;
    }

    @Override
    public boolean afterMessage() {
        batches.values().forEach(OutputBatch::flush);
        return !(stopping && isIdle());
    }

    @Override
    public void stopped() {
        RoomOutput closed = new RoomOutput.Closed(isIdle());
        for (OutputBatch batch : batches.values()) {
            batch.add(closed);
            batch.send();
        }
        if (host != null) {
            host.abandon();
            rooms.tell(code, new RoomCommand.Wake()); // Restarts it elsewhere, so that its clocks and bots go on.
        }
        bots.clear();
    }

    private boolean isIdle() {
        return unanswered == 0 && (host == null || host.isIdle());
    }

    private Peer proxy(PeerId id) {
        return batch(id.node()).peer(id);
    }

    private OutputBatch batch(String node) {
        return batches.computeIfAbsent(node, first -> new OutputBatch(code, address, node, members));
    }
}
