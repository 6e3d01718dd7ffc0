package dev.parlour.server.cluster;

import dev.parlour.server.address.Address;
import dev.parlour.server.room.Peer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A connection or a bot, by the node that it lives on and its number there.
 *
 * @param client the address that is charged for its requests; it is no part of the identity, and older nodes omit it
 */
record PeerId(String node, long number, @Nullable Address client) {

    @Override
    public boolean equals(Object other) {
        return other instanceof PeerId id && node.equals(id.node) && number == id.number;
    }

    @Override
    public int hashCode() {
        return 31 * node.hashCode() + Long.hashCode(number);
    }

    /** A peer that stands in for one which may be on another node. */
    interface Proxy extends Peer {
        PeerId id();

        @Override
        default Address address() {
            return Objects.requireNonNullElse(id().client(), Address.SERVER);
        }
    }
}
