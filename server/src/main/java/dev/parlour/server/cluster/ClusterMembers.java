package dev.parlour.server.cluster;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.ActorRefResolver;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.MemberStatus;

/** The cluster's nodes by name, as Pekko has them now. Any thread may use it. */
final class ClusterMembers {
    /** A node's name travels as one of its roles. */
    static final String ROLE = "node ";

    /** The role of nodes that know {@link NodeMessage.Heartbeat}. During an upgrade, those of the first release do not. */
    static final String HEARTBEAT_ROLE = "heartbeats";

    /** Nodes of every release address each other by this actor name, so it must not change. */
    static final String NODE_ACTOR = "reception";

    private record View(Object source, Map<String, ActorRef<Object>> nodeActors) {}

    private final Cluster cluster;
    private final ActorRefResolver resolver;
    private final String self;
    private volatile View view = new View(this, Map.of());

    ClusterMembers(ActorSystem<?> system, String self) {
        this.cluster = Cluster.get(system);
        this.resolver = ActorRefResolver.get(system);
        this.self = self;
    }

    static String nameOf(Member member) {
        return member.getRoles().stream()
                .filter(role -> role.startsWith(ROLE))
                .findAny()
                .orElse(ROLE)
                .substring(ROLE.length());
    }

    String self() {
        return self;
    }

    Set<String> names() {
        return nodeActors().keySet();
    }

    boolean has(String node) {
        return nodeActors().containsKey(node);
    }

    boolean isOfFirstRelease(String node) {
        return !heartbeatReceivers().contains(node);
    }

    Set<String> heartbeatReceivers() {
        return withHeartbeats(member -> true);
    }

    /** A node that is joining or leaving has no players. One that is down has, until it is removed. */
    Set<String> heartbeatSenders() {
        return withHeartbeats(member ->
                member.status().equals(MemberStatus.up()) || member.status().equals(MemberStatus.down()));
    }

    /** Sends a message to a node, if it is a member. */
    void send(String node, NodeMessage message) {
        ActorRef<Object> nodeActor = nodeActors().get(node);
        if (nodeActor != null) {
            nodeActor.tell(message);
        }
    }

    String addressOf(ActorRef<?> actor) {
        return resolver.toSerializationFormat(actor);
    }

    ActorRef<Object> actorAt(String address) {
        return resolver.resolveActorRef(address);
    }

    /** Gives the actor at a path on a node, if that is a member. */
    Optional<ActorRef<Object>> actorOn(String node, String path) {
        return Optional.ofNullable(nodeActors().get(node))
                .map(nodeActor -> actorAt(nodeActor.path().address() + path));
    }

    private Set<String> withHeartbeats(Predicate<Member> wanted) {
        return StreamSupport.stream(cluster.state().getMembers().spliterator(), false)
                .filter(member -> member.hasRole(HEARTBEAT_ROLE) && wanted.test(member))
                .map(ClusterMembers::nameOf)
                .collect(Collectors.toSet());
    }

    private Map<String, ActorRef<Object>> nodeActors() {
        ClusterEvent.CurrentClusterState state = cluster.state();
        View cached = view;
        if (cached.source() != state.members()) {
            Map<String, ActorRef<Object>> nodeActors = new HashMap<>();
            state.getMembers()
                    .forEach(member ->
                            nodeActors.put(nameOf(member), actorAt(member.address() + "/system/" + NODE_ACTOR)));
            cached = new View(state.members(), nodeActors);
            view = cached;
        }
        return cached.nodeActors();
    }
}
