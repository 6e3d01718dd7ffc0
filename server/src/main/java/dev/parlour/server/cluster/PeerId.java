package dev.parlour.server.cluster;

import dev.parlour.server.room.Peer;

/** A connection or a bot, by the node that it lives on and its number there. */
record PeerId(String node, long number) {
    /** A peer that stands in for one which may be on another node. */
    interface Proxy extends Peer {
        PeerId id();
    }
}
