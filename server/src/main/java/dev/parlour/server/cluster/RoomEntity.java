package dev.parlour.server.cluster;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.server.host.Hosting;
import dev.parlour.server.host.Job;
import dev.parlour.server.host.RoomHost;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.room.Command;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.cluster.sharding.typed.javadsl.ClusterSharding;
import org.apache.pekko.cluster.sharding.typed.javadsl.EntityContext;
import org.apache.pekko.cluster.sharding.typed.javadsl.EntityTypeKey;
import org.jspecify.annotations.Nullable;

/** One life of a room in a cluster: the same host as on one machine, with an actor for its loop. */
final class RoomEntity implements Clerk, RoomHost.Keeper {
    static final EntityTypeKey<Object> KEY = EntityTypeKey.create(Object.class, "room");
    private static final Duration PACE = Duration.ofSeconds(3);

    /** The shard's word that the room must move, or its answer to a room that asked to go. */
    enum Signal {
        STOP
    }

    private final String code;
    private final String address;
    private final ActorRef<Object> self;
    private final ActorRef<ClusterSharding.ShardCommand> shard;
    private final Hosting hosting;
    private final Members members;
    private final Rooms rooms;
    private final Map<String, Postbag> bags = new HashMap<>();

    /** Until a bot has entered, nothing else keeps it from being collected. */
    private final List<Peer> hired = new ArrayList<>();

    private @Nullable RoomHost host;
    private int unanswered;
    private boolean used;
    private boolean closing;
    private boolean stopping;

    private RoomEntity(
            EntityContext<Object> entity,
            ActorRef<Object> self,
            Hosting hosting,
            Members members,
            PeerBook book,
            Rooms rooms) {
        this.code = entity.getEntityId();
        this.shard = entity.getShard();
        this.self = self;
        this.address = members.addressOf(self);
        this.members = members;
        this.rooms = rooms;
        // A bot goes by the reception like anyone else, since its rematch may be on another node.
        this.hosting = hosting.with((bot, rules, all) -> {
            Peer peer = hosting.bots().hire(bot, rules, all);
            hired.add(peer);
            return proxy(book.idOf(peer, bot.player()));
        });
    }

    static Behavior<Object> actor(
            EntityContext<Object> entity, Hosting hosting, Members members, PeerBook book, Rooms rooms) {
        return Clerk.actor(PACE, context -> new RoomEntity(entity, context.getSelf(), hosting, members, book, rooms));
    }

    /** What comes once the room is closing is dropped, and its sender hears that it may be sent again. */
    @Override
    public void receive(Object message) {
        used = true;
        if (message == Signal.STOP) {
            closing = true;
            stopping = true;
        } else if (message instanceof Mail.Locate locate && !closing) {
            bag(locate.from()).send();
        } else if (message instanceof Mail.Ask ask && !closing) {
            take(ask, bag(ask.from()));
        }
    }

    /** A job is done on the room's own turn, so its answer follows its messages into the bag. */
    private void take(Mail.Ask ask, Postbag bag) {
        Job job;
        try {
            job = ask.order().asOneOf(Order.class).job(this::proxy);
        } catch (BadJsonException e) {
            bag.add(refused(ask, Order.unknown()));
            return;
        }
        unanswered++;
        route(code, job).whenComplete((done, failure) -> {
            unanswered--;
            bag.add(failure instanceof Refusal refusal ? refused(ask, refusal) : new Item.Done(ask.number()));
        });
    }

    @Override
    public CompletableFuture<Void> route(String room, Job job) {
        if (host == null) {
            host = new RoomHost(code, hosting, self::tell, this, rooms);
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
        for (String node : List.copyOf(bags.keySet())) {
            if (!members.has(node)) {
                Objects.requireNonNull(bags.remove(node))
                        .present()
                        .forEach(peer -> route(code, new Job(new Command.Gone(peer))));
            }
        }
        if (host == null && !used && !closing) {
            closing = true;
            shard.tell(new ClusterSharding.Passivate<>(self));
        }
        used = false;
    }

    @Override
    public boolean endTurn() {
        bags.values().forEach(Postbag::flush);
        return !(stopping && isIdle());
    }

    @Override
    public void stopped() {
        Item closed = new Item.Closed(isIdle());
        for (Postbag bag : bags.values()) {
            bag.add(closed);
            bag.send();
        }
        if (host != null) {
            host.abandon();
            rooms.tell(code, new Command.Wake()); // Wherever it is next, so that its clocks and bots go on.
        }
        hired.clear();
    }

    private static Item refused(Mail.Ask ask, Refusal refusal) {
        return new Item.Refused(ask.number(), refusal.code(), String.valueOf(refusal.getMessage()));
    }

    private boolean isIdle() {
        return unanswered == 0 && (host == null || host.isIdle());
    }

    private Peer proxy(PeerId id) {
        return bag(id.node()).peer(id);
    }

    private Postbag bag(String node) {
        return bags.computeIfAbsent(node, first -> new Postbag(code, address, node, members));
    }
}
