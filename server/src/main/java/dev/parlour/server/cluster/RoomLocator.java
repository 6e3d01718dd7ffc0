package dev.parlour.server.cluster;

import dev.parlour.server.store.NodeRegistry;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.cluster.sharding.typed.ShardingEnvelope;

/** Asks rooms to tell this node where they are. A room answers with a {@link NodeMessage.Post}. */
final class RoomLocator {
    private final ClusterMembers members;
    private final NodeRegistry registry;
    private final CompletableFuture<ActorRef<ShardingEnvelope<Object>>> region;
    private CompletableFuture<?> lookup = CompletableFuture.completedFuture(null);

    /** Makes a locator, which must not be used before this node's shard region is there. */
    RoomLocator(
            ClusterMembers members,
            NodeRegistry registry,
            CompletableFuture<ActorRef<ShardingEnvelope<Object>>> region) {
        this.members = members;
        this.registry = registry;
        this.region = region;
    }

    /** Asks through this node's shard region, which needs the shard coordinator for a shard that it has not met. */
    void locate(String code) {
        region.join().tell(request(code));
    }

    /**
     * Asks through the shard region of each room's holder, as the database has it. That works while the coordinator is
     * dead. A region passes on what is not its own, so a holder that is out of date cannot start a second room.
     *
     * @return false if nothing was done, because the last lookup is still under way
     */
    boolean locateThroughHolders(List<String> codes) {
        boolean free = lookup.isDone();
        if (free && !codes.isEmpty()) {
            String path = region.join().path().toStringWithoutAddress();
            lookup = registry.holders(codes)
                    .thenAccept(holders -> holders.forEach(holder -> members.actorOn(holder.node(), path)
                            .ifPresent(theirs -> theirs.tell(request(holder.room())))));
        }
        return free;
    }

    private ShardingEnvelope<Object> request(String code) {
        return new ShardingEnvelope<>(code, new NodeMessage.Locate(members.self()));
    }
}
