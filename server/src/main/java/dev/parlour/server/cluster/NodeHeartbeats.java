package dev.parlour.server.cluster;

import dev.parlour.server.time.Uptime;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A lease on this node's game clock, which runs only while every node can serve its players. Any room may have a player
 * on any node, so each node sends heartbeats to all, itself included, while it can reach its players' rooms. The lease
 * ends a second after the oldest of their last heartbeats. Pekko's failure detector is too slow for this: a short game
 * clock would run out first. All methods run on the node actor.
 */
final class NodeHeartbeats {
    private static final Logger LOG = LoggerFactory.getLogger(NodeHeartbeats.class);
    private static final long LEASE_MILLIS = 1_000;
    private static final long LOGGED_SILENCE_MILLIS = 2_000;

    private final ClusterMembers members;
    private final Uptime uptime;
    private final Map<String, Long> lastHeard = new HashMap<>();
    private boolean logged;

    NodeHeartbeats(ClusterMembers members, Uptime uptime) {
        this.members = members;
        this.uptime = uptime;
    }

    void send() {
        NodeMessage heartbeat = new NodeMessage.Heartbeat(members.self());
        members.heartbeatReceivers().forEach(node -> members.send(node, heartbeat));
    }

    void receive(NodeMessage.Heartbeat heartbeat) {
        lastHeard.put(heartbeat.from(), now());
    }

    /** Lets the clock run as far as the heartbeats so far allow. */
    void renewLease() {
        long now = now();
        Set<String> senders = members.heartbeatSenders();
        lastHeard.keySet().retainAll(senders);
        senders.forEach(node -> lastHeard.putIfAbsent(node, now));
        long oldest = lastHeard.values().stream().min(Long::compare).orElse(now);
        if (now - oldest < LEASE_MILLIS) {
            uptime.runAtMost(oldest + LEASE_MILLIS - now);
            if (logged) {
                LOG.info("Game clocks run again");
            }
            logged = false;
        } else if (now - oldest >= LOGGED_SILENCE_MILLIS && !logged) {
            String silent = Collections.min(lastHeard.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            LOG.warn("Game clocks are stopped, because {} is silent or cannot reach a room", silent);
            logged = true;
        }
    }

    private static long now() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }
}
