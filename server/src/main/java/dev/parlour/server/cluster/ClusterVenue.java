package dev.parlour.server.cluster;

import dev.parlour.server.account.Roll;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.lobby.Matchmaker;
import dev.parlour.server.store.Roster;
import dev.parlour.server.transport.BadCertificateException;
import dev.parlour.server.venue.Fittings;
import dev.parlour.server.venue.Readiness;
import dev.parlour.server.venue.Venue;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.apache.pekko.actor.Address;
import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.actor.typed.Props;
import org.apache.pekko.actor.typed.javadsl.Adapter;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.sharding.typed.ShardingEnvelope;
import org.apache.pekko.cluster.sharding.typed.javadsl.ClusterSharding;
import org.apache.pekko.cluster.sharding.typed.javadsl.Entity;
import org.apache.pekko.cluster.typed.ClusterSingleton;
import org.apache.pekko.cluster.typed.SingletonActor;

/** One node of a cluster. Its constructor is where the cluster's parts meet. */
public final class ClusterVenue implements Venue {
    private static final Duration PACE = Duration.ofMillis(250);
    private static final long LEAVE_SECONDS = 30;

    private final ActorSystem<Void> system;
    private final Fittings fittings;
    private final ClusterRooms rooms;
    private final QueueCounter lobby;
    private final ClusterRoll roll;
    private final Warden warden;
    private final CompletableFuture<ActorRef<Object>> reception = new CompletableFuture<>();
    private final CompletableFuture<ActorRef<Object>> wardenActor = new CompletableFuture<>();
    private final CompletableFuture<ActorRef<ShardingEnvelope<Object>>> shards = new CompletableFuture<>();
    private volatile boolean leaving;

    /**
     * Listens for other nodes.
     *
     * @throws IOException with a line of advice, if it cannot
     */
    public ClusterVenue(ClusterOptions options, Fittings fittings, int largestMessage)
            throws IOException, BadCertificateException {
        this.fittings = fittings;
        system = Actors.start(options, largestMessage);
        Members members = new Members(system, options.node());
        PeerBook book = new PeerBook(options.node());
        Executor desk = task -> reception.join().tell(task);
        rooms = new ClusterRooms(
                members, book, desk, new RoomLocator(members, new Roster(fittings.database()), shards));
        shards.complete(ClusterSharding.get(system)
                .init(Entity.of(
                                RoomEntity.KEY,
                                entity -> RoomEntity.actor(entity, fittings.hosting(), members, book, rooms()))
                        .withStopMessage(RoomEntity.Signal.STOP)));
        ActorRef<Object> queue = ClusterSingleton.get(system)
                .init(SingletonActor.of(QueueSingleton.actor(fittings, members, book, rooms), "queue"));
        lobby = new QueueCounter(members, book, rooms, desk, queue::tell, fittings.uptime());
        roll = new ClusterRoll(members, book, fittings.attendance());
        List<Address> seeds = options.seeds.stream().map(Actors::address).toList();
        warden = new Warden(
                Cluster.get(system),
                members,
                fittings,
                rooms,
                seeds,
                task -> wardenActor.join().tell(task),
                () -> desk.execute(rooms::survey));
        Heartbeats heartbeats = new Heartbeats(members, fittings.uptime());
        reception.complete(system.systemActorOf(
                Clerk.actor(PACE, context -> new Reception(rooms, lobby, roll, heartbeats)),
                Members.RECEPTION,
                Props.empty()));
        system.getWhenTerminated().thenRun(() -> {
            if (!leaving) {
                warden.lost()
                        .complete(
                                "This node has lost touch with most of its cluster, and has left it. Start it again.");
            }
        });
    }

    /** The one actor by which a node is reached, and on whose thread its lines and its counter run. */
    private record Reception(ClusterRooms rooms, QueueCounter lobby, ClusterRoll roll, Heartbeats heartbeats)
            implements Clerk {
        @Override
        public void receive(Object mail) {
            if (mail instanceof Mail.Post post) {
                rooms.receive(post);
            } else if (mail instanceof Mail.FromQueue news) {
                lobby.receive(news);
            } else if (mail instanceof Mail.OfRoll call) {
                roll.receive(call);
            } else if (mail instanceof Mail.Heartbeat heartbeat) {
                heartbeats.receive(heartbeat);
            }
        }

        @Override
        public void tick() {
            heartbeats.renewLease();
            rooms.check();
            if (rooms.areAllReachable()) {
                heartbeats.send();
            }
            lobby.pulse();
            roll.resendLogouts();
        }
    }

    @Override
    public Rooms rooms() {
        return rooms;
    }

    @Override
    public Matchmaker lobby() {
        return lobby;
    }

    @Override
    public Roll roll() {
        return roll;
    }

    /** Joins the cluster, in the background. */
    @Override
    public void begin() {
        ActorRef<Object> actor =
                system.systemActorOf(Clerk.actor(Warden.PACE, context -> warden), "warden", Props.empty());
        wardenActor.complete(actor);
        Cluster.get(system)
                .subscribe(
                        Adapter.toClassic(actor),
                        ClusterEvent.initialStateAsEvents(),
                        ClusterEvent.MemberEvent.class,
                        ClusterEvent.ReachabilityEvent.class);
        actor.tell((Runnable) warden::tick);
    }

    @Override
    public Readiness readiness() {
        if (leaving) {
            return Readiness.closed("This node is stopping.");
        }
        return fittings.database().isUp() ? warden.readiness() : Readiness.closed(Readiness.STORE_DOWN);
    }

    @Override
    public CompletableFuture<String> lost() {
        return warden.lost();
    }

    @Override
    public void leave(Runnable hangUp) {
        leaving = true;
        Cluster cluster = Cluster.get(system);
        if (lost().isDone()) {
            cluster.down(cluster.selfAddress()); // It has nothing to hand over, and nobody to hand it to.
        } else {
            hangUp.run();
        }
        system.terminate();
        system.getWhenTerminated()
                .toCompletableFuture()
                .completeOnTimeout(null, LEAVE_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
