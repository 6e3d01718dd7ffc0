package dev.parlour.server.cluster;

import dev.parlour.server.deployment.DeploymentServices;
import dev.parlour.server.deployment.Readiness;
import dev.parlour.server.host.HostServices;
import dev.parlour.server.host.RoomRecovery;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.store.NodeRegistry;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import org.apache.pekko.actor.Address;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.MemberStatus;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the database's record of the nodes in step with Pekko's. It joins only if this node has every game in play,
 * expels the nodes that Pekko has removed, recovers their rooms, and reports if this node is expelled itself.
 */
final class MembershipManager implements ActorAdapter {
    static final Duration TICK_INTERVAL = Duration.ofMillis(250);
    private static final Logger LOG = LoggerFactory.getLogger(MembershipManager.class);
    private static final int TICKS_BETWEEN_REMINDERS = 40;
    private static final int TICKS_BETWEEN_READS = 4;
    private static final int PARALLEL_RECOVERIES = 8;

    private final Cluster cluster;
    private final ClusterMembers members;
    private final NodeRegistry registry;
    private final HostServices services;
    private final Rooms rooms;
    private final List<Address> seeds;
    private final Executor self;
    private final Runnable onChange;
    private final CompletableFuture<String> lost = new CompletableFuture<>();
    private final Set<String> removedNodes = new HashSet<>();
    private List<Address> tried = List.of();
    private boolean membershipChanged;
    private long ticks;
    private volatile boolean registered;
    private volatile String lacking = "";

    /** Makes a manager, which calls {@code onChange} when this node has joined or another has gone. */
    MembershipManager(
            Cluster cluster,
            ClusterMembers members,
            DeploymentServices services,
            Rooms rooms,
            List<Address> seeds,
            Executor self,
            Runnable onChange) {
        this.cluster = cluster;
        this.members = members;
        this.registry = new NodeRegistry(services.database());
        this.services = services.hosting();
        this.rooms = rooms;
        this.seeds = seeds;
        this.self = self;
        this.onChange = onChange;
    }

    /** A node takes players while it is a full member that reaches at least half of the cluster. Any thread may ask. */
    Readiness readiness() {
        String missing = lacking;
        if (lost.isDone() || (registered && !isUp())) {
            return Readiness.closed("This node has been put out of its cluster.");
        }
        if (!registered) {
            return Readiness.closed("This node has not joined its cluster: " + whyNotJoined(missing));
        }
        ClusterEvent.CurrentClusterState state = cluster.state();
        if (2 * state.unreachable().size() > state.members().size()) {
            return Readiness.closed("This node cannot reach most of its cluster.");
        }
        return missing.isEmpty()
                ? Readiness.READY
                : Readiness.impaired("Rooms are playing " + missing + ", which this node lacks.");
    }

    private String whyNotJoined(String missing) {
        if (members.has(members.self())) {
            return "it is waiting for the other nodes to accept it.";
        }
        return missing.isEmpty() ? "no seed has let it in yet." : "rooms are playing " + missing + ", which it lacks.";
    }

    CompletableFuture<String> lost() {
        return lost;
    }

    @Override
    public void receive(Object event) {
        if (event instanceof ClusterEvent.MemberUp up) {
            LOG.info("Node {} is in the cluster", ClusterMembers.nameOf(up.member()));
            membershipChanged |= up.member().uniqueAddress().equals(cluster.selfUniqueAddress());
        } else if (event instanceof ClusterEvent.UnreachableMember silent) {
            LOG.warn("Node {} does not answer", ClusterMembers.nameOf(silent.member()));
        } else if (event instanceof ClusterEvent.ReachableMember back) {
            LOG.info("Node {} answers again", ClusterMembers.nameOf(back.member()));
        } else if (event instanceof ClusterEvent.MemberRemoved gone && isUp()) {
            LOG.info("Node {} is out of the cluster", ClusterMembers.nameOf(gone.member()));
            removedNodes.add(ClusterMembers.nameOf(gone.member()));
            membershipChanged = true;
        }
        storeMembership();
    }

    @Override
    public void tick() {
        storeMembership();
        boolean remind = ticks % TICKS_BETWEEN_REMINDERS == 0;
        if (ticks++ % TICKS_BETWEEN_READS != 0) {
            return;
        }
        if (!members.has(members.self()) && !registered) {
            checkGames(remind)
                    .thenAcceptBothAsync(
                            registry.othersAreRunning(),
                            (hasAllGames, others) -> {
                                if (hasAllGames) {
                                    join(others, remind);
                                }
                            },
                            self);
            return;
        }
        if (remind) {
            checkGames(true);
        }
        if (registered) {
            registry.isRegistered().thenAccept(still -> {
                if (!still) {
                    lost.complete(
                            "The other nodes have expelled this one, which they could not reach. Start it again.");
                }
            });
        }
    }

    /**
     * Joins through the seeds. It starts no new cluster while other nodes use the database, as that would expel them.
     */
    private void join(boolean othersAreRunning, boolean remind) {
        List<Address> through = seeds.stream()
                .filter(seed -> !othersAreRunning || !seed.equals(cluster.selfAddress()))
                .toList();
        if (!through.equals(tried) && !through.isEmpty() && !members.has(members.self())) {
            tried = through;
            cluster.joinSeedNodes(through);
        } else if (remind) {
            LOG.warn(
                    "Not in the cluster yet: none of the other seeds answers, of {}. Check --seeds, and that all nodes use TLS or none.",
                    seeds.stream()
                            .map(Address::hostPort)
                            .map(name -> name.replaceFirst(".*@", ""))
                            .toList());
        }
    }

    private CompletableFuture<Boolean> checkGames(boolean remind) {
        return registry.gameVersionsInUse().thenApply(versions -> {
            lacking = versions.stream()
                    .filter(version -> services.catalog()
                            .find(version.game(), version.version())
                            .isEmpty())
                    .map(version -> "version " + version.version() + " of " + version.game())
                    .collect(Collectors.joining(", "));
            if (remind && !lacking.isEmpty()) {
                LOG.error(
                        "This node is not ready: rooms are playing {}, which it lacks. Upgrade it, or check --plugins.",
                        lacking);
            }
            return lacking.isEmpty();
        });
    }

    /** Writes the membership to the database, if it has changed, and then wakes the rooms that have no holder. */
    private void storeMembership() {
        if (!membershipChanged
                || !isUp()
                || !members.has(members.self())
                || removedNodes.stream().anyMatch(members::has)) {
            return; // Pekko's view of the members may be a moment behind its events, and the next tick tries again.
        }
        membershipChanged = false;
        removedNodes.clear();
        onChange.run();
        CompletableFuture<?> registering = registered ? CompletableFuture.completedFuture(null) : registry.register();
        CompletableFuture<?> expelling = registry.expelAllBut(node -> members.has(node) && isUp());
        CompletableFuture.allOf(registering, expelling)
                .whenCompleteAsync(
                        (done, failure) -> {
                            membershipChanged |= failure != null;
                            if (failure == null) {
                                registered = true;
                                new RoomRecovery(registry::orphanedRooms, rooms, services.time())
                                        .begin(PARALLEL_RECOVERIES);
                            }
                        },
                        self);
    }

    private boolean isUp() {
        return !cluster.isTerminated() && cluster.selfMember().status().equals(MemberStatus.up());
    }
}
