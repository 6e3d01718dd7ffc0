package dev.parlour.server.cluster;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.ActorRefResolver;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.Member;

/** The cluster's nodes by name, as Pekko has them now. Any thread may use it. */
final class Members {
    /** A node's name travels as one of its roles. */
    static final String ROLE = "node ";

    static final String RECEPTION = "reception";

    private record View(Object source, Map<String, ActorRef<Object>> receptions) {}

    private final Cluster cluster;
    private final ActorRefResolver resolver;
    private final String self;
    private volatile View view = new View(this, Map.of());

    Members(ActorSystem<?> system, String self) {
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
        return receptions().keySet();
    }

    boolean has(String node) {
        return receptions().containsKey(node);
    }

    /** Sends mail to a node, if it is a member. */
    void send(String node, Mail mail) {
        ActorRef<Object> reception = receptions().get(node);
        if (reception != null) {
            reception.tell(mail);
        }
    }

    String addressOf(ActorRef<?> actor) {
        return resolver.toSerializationFormat(actor);
    }

    ActorRef<Object> actorAt(String address) {
        return resolver.resolveActorRef(address);
    }

    private Map<String, ActorRef<Object>> receptions() {
        ClusterEvent.CurrentClusterState state = cluster.state();
        View known = view;
        if (known.source() != state.members()) {
            Map<String, ActorRef<Object>> receptions = new HashMap<>();
            state.getMembers()
                    .forEach(member ->
                            receptions.put(nameOf(member), actorAt(member.address() + "/system/" + RECEPTION)));
            known = new View(state.members(), receptions);
            view = known;
        }
        return known.receptions();
    }
}
