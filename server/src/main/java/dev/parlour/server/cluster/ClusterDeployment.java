package dev.parlour.server.cluster;

import dev.parlour.server.account.OnlinePlayers;
import dev.parlour.server.deployment.Deployment;
import dev.parlour.server.deployment.DeploymentServices;
import dev.parlour.server.deployment.Readiness;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.lobby.Matchmaker;
import dev.parlour.server.options.ClusterOptions;
import dev.parlour.server.store.NodeRegistry;
import dev.parlour.server.transport.BadCertificateException;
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
public final class ClusterDeployment implements Deployment {
    private static final Duration PACE = Duration.ofMillis(250);
    private static final long LEAVE_SECONDS = 30;

    private final ActorSystem<Void> system;
    private final DeploymentServices services;
    private final ClusterRooms rooms;
    private final QueueProxy lobby;
    private final ClusterOnlinePlayers roll;
    private final MembershipManager membership;
    private final CompletableFuture<ActorRef<Object>> reception = new CompletableFuture<>();
    private final CompletableFuture<ActorRef<Object>> wardenActor = new CompletableFuture<>();
    private final CompletableFuture<ActorRef<ShardingEnvelope<Object>>> shards = new CompletableFuture<>();
    private volatile boolean leaving;

    /**
     * Listens for other nodes.
     *
     * @throws IOException with a line of advice, if it cannot
     */
    public ClusterDeployment(ClusterOptions options, DeploymentServices services, int largestMessage)
            throws IOException, BadCertificateException {
        this.services = services;
        system = ActorSystems.start(options, largestMessage);
        ClusterMembers members = new ClusterMembers(system, options.node());
        PeerRegistry book = new PeerRegistry(options.node());
        Executor desk = task -> reception.join().tell(task);
        rooms = new ClusterRooms(
                members, book, desk, new RoomLocator(members, new NodeRegistry(services.database()), shards));
        shards.complete(ClusterSharding.get(system)
                .init(Entity.of(
                                RoomEntity.KEY,
                                entity -> RoomEntity.actor(entity, services.hosting(), members, book, rooms()))
                        .withStopMessage(RoomEntity.Signal.STOP)));
        ActorRef<Object> queue = ClusterSingleton.get(system)
                .init(SingletonActor.of(QueueSingleton.actor(services, members, book, rooms), "queue"));
        lobby = new QueueProxy(members, book, rooms, desk, queue::tell, services.uptime());
        roll = new ClusterOnlinePlayers(members, book, services.attendance());
        List<Address> seeds = options.seeds.stream().map(ActorSystems::address).toList();
        membership = new MembershipManager(
                Cluster.get(system),
                members,
                services,
                rooms,
                seeds,
                task -> wardenActor.join().tell(task),
                () -> desk.execute(rooms::survey));
        NodeHeartbeats heartbeats = new NodeHeartbeats(members, services.uptime());
        reception.complete(system.systemActorOf(
                ActorAdapter.actor(PACE, context -> new Reception(rooms, lobby, roll, heartbeats)),
                ClusterMembers.RECEPTION,
                Props.empty()));
        system.getWhenTerminated().thenRun(() -> {
            if (!leaving) {
                membership
                        .lost()
                        .complete(
                                "This node has lost touch with most of its cluster, and has left it. Start it again.");
            }
        });
    }

    /** The one actor by which a node is reached, and on whose thread its lines and its counter run. */
    private record Reception(ClusterRooms rooms, QueueProxy lobby, ClusterOnlinePlayers roll, NodeHeartbeats heartbeats)
            implements ActorAdapter {
        @Override
        public void receive(Object mail) {
            if (mail instanceof NodeMessage.Post post) {
                rooms.receive(post);
            } else if (mail instanceof NodeMessage.FromQueue news) {
                lobby.receive(news);
            } else if (mail instanceof NodeMessage.OfRoll call) {
                roll.receive(call);
            } else if (mail instanceof NodeMessage.Heartbeat heartbeat) {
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
    public Matchmaker matchmaker() {
        return lobby;
    }

    @Override
    public OnlinePlayers onlinePlayers() {
        return roll;
    }

    /** Joins the cluster, in the background. */
    @Override
    public void begin() {
        ActorRef<Object> actor = system.systemActorOf(
                ActorAdapter.actor(MembershipManager.PACE, context -> membership), "warden", Props.empty());
        wardenActor.complete(actor);
        Cluster.get(system)
                .subscribe(
                        Adapter.toClassic(actor),
                        ClusterEvent.initialStateAsEvents(),
                        ClusterEvent.MemberEvent.class,
                        ClusterEvent.ReachabilityEvent.class);
        actor.tell((Runnable) membership::tick);
    }

    @Override
    public Readiness readiness() {
        if (leaving) {
            return Readiness.closed("This node is stopping.");
        }
        return services.database().isUp() ? membership.readiness() : Readiness.closed(Readiness.STORE_DOWN);
    }

    @Override
    public CompletableFuture<String> lost() {
        return membership.lost();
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
