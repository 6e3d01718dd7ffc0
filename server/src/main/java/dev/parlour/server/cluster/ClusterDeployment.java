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
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.Props;
import org.apache.pekko.actor.typed.javadsl.Adapter;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.sharding.typed.ShardingEnvelope;
import org.apache.pekko.cluster.sharding.typed.javadsl.ClusterSharding;
import org.apache.pekko.cluster.sharding.typed.javadsl.Entity;
import org.apache.pekko.cluster.typed.ClusterSingleton;
import org.apache.pekko.cluster.typed.SingletonActor;

/** One node of a cluster. Its constructor wires the cluster's parts together. */
public final class ClusterDeployment implements Deployment {
    private static final Duration TICK_INTERVAL = Duration.ofMillis(250);
    private static final long LEAVE_SECONDS = 30;

    private final ActorSystem<Void> system;
    private final DeploymentServices services;
    private final ClusterRooms rooms;
    private final QueueProxy queueProxy;
    private final ClusterOnlinePlayers onlinePlayers;
    private final MembershipManager membership;
    private final CompletableFuture<ActorRef<Object>> nodeActor = new CompletableFuture<>();
    private final CompletableFuture<ActorRef<Object>> membershipActor = new CompletableFuture<>();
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
        PeerRegistry peers = new PeerRegistry(options.node());
        Executor nodeExecutor = task -> nodeActor.join().tell(task);
        rooms = new ClusterRooms(
                members, peers, nodeExecutor, new RoomLocator(members, new NodeRegistry(services.database()), shards));
        Entity<Object, ShardingEnvelope<Object>> roomType = Entity.of(
                RoomEntity.KEY,
                entity -> ActorAdapter.actor(
                        RoomEntity.TICK_INTERVAL,
                        self -> new RoomEntity(entity, self, services.hosting(), members, peers, rooms())));
        shards.complete(ClusterSharding.get(system).init(roomType.withStopMessage(RoomEntity.Signal.STOP)));
        Behavior<Object> singleton = ActorAdapter.actor(
                QueueSingleton.TICK_INTERVAL, self -> new QueueSingleton(services, members, peers, rooms()));
        ActorRef<Object> queue = ClusterSingleton.get(system).init(SingletonActor.of(singleton, "queue"));
        queueProxy = new QueueProxy(members, peers, rooms, nodeExecutor, queue::tell, services.uptime());
        onlinePlayers = new ClusterOnlinePlayers(members, peers, services.onlinePlayers());
        List<Address> seeds = options.seeds.stream().map(ActorSystems::address).toList();
        membership = new MembershipManager(
                Cluster.get(system),
                members,
                services,
                rooms,
                seeds,
                task -> membershipActor.join().tell(task),
                () -> nodeExecutor.execute(rooms::checkAll));
        NodeHeartbeats heartbeats = new NodeHeartbeats(members, services.uptime());
        nodeActor.complete(system.systemActorOf(
                ActorAdapter.actor(TICK_INTERVAL, self -> new NodeActor(rooms, queueProxy, onlinePlayers, heartbeats)),
                ClusterMembers.NODE_ACTOR,
                Props.empty()));
        system.getWhenTerminated().thenRun(() -> {
            if (!leaving) {
                lost().complete("This node has lost touch with most of its cluster, and has left it. Start it again.");
            }
        });
    }

    /** The actor that receives all of this node's messages. The room proxies and the queue proxy run on its thread. */
    private record NodeActor(
            ClusterRooms rooms, QueueProxy queueProxy, ClusterOnlinePlayers onlinePlayers, NodeHeartbeats heartbeats)
            implements ActorAdapter {
        @Override
        public void receive(Object message) {
            if (message instanceof NodeMessage.Post post) {
                rooms.receive(post);
            } else if (message instanceof NodeMessage.FromQueue fromQueue) {
                queueProxy.receive(fromQueue);
            } else if (message instanceof NodeMessage.AboutPlayers aboutPlayers) {
                onlinePlayers.receive(aboutPlayers);
            } else if (message instanceof NodeMessage.Heartbeat heartbeat) {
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
            queueProxy.sendHeartbeat();
            onlinePlayers.resendLogouts();
        }
    }

    @Override
    public Rooms rooms() {
        return rooms;
    }

    @Override
    public Matchmaker matchmaker() {
        return queueProxy;
    }

    @Override
    public OnlinePlayers onlinePlayers() {
        return onlinePlayers;
    }

    /** Joins the cluster, in the background. */
    @Override
    public void start() {
        // The membership manager's actor has the name "warden" in every release.
        ActorRef<Object> actor = system.systemActorOf(
                ActorAdapter.actor(MembershipManager.TICK_INTERVAL, self -> membership), "warden", Props.empty());
        membershipActor.complete(actor);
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
