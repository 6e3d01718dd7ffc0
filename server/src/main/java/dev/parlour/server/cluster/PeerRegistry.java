package dev.parlour.server.cluster;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlour.protocol.Player;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.room.Peer;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** Gives this node's peers numbers by which other nodes refer to them. It holds them weakly, and is thread-safe. */
final class PeerRegistry {
    record LocalPeer(Peer peer, Player player) {}

    private final String node;

    /** Starts at random, so that after a restart a message meant for the previous process matches no peer. */
    private final AtomicLong count = new AtomicLong(new SecureRandom().nextLong(1L << 52));

    private final Cache<Peer, PeerId> ids = weak().weakKeys().build();
    private final Cache<Peer, Player> players = weak().weakKeys().build();
    private final Cache<Long, Peer> peers = weak().weakValues().build();

    PeerRegistry(String node) {
        this.node = node;
    }

    private static Caffeine<Object, Object> weak() {
        return Caffeine.newBuilder().executor(Runnable::run);
    }

    PeerId idOf(Peer peer, Player player) {
        if (!(peer instanceof PeerId.Proxy)) {
            players.asMap().putIfAbsent(peer, player);
        }
        return idOf(peer);
    }

    PeerId idOf(Peer peer) {
        if (peer instanceof PeerId.Proxy proxy) {
            return proxy.id();
        }
        return ids.get(peer, unnumbered -> {
            long number = count.incrementAndGet();
            peers.put(number, unnumbered);
            return new PeerId(node, number, unnumbered.address());
        });
    }

    /** Sends a message to the peer with this number, if it still exists. */
    void send(long number, OutgoingMessage message) {
        find(number).ifPresent(local -> local.peer().send(message));
    }

    Optional<LocalPeer> find(long number) {
        Peer peer = peers.getIfPresent(number);
        Player player = peer == null ? null : players.getIfPresent(peer);
        return peer == null || player == null ? Optional.empty() : Optional.of(new LocalPeer(peer, player));
    }
}
