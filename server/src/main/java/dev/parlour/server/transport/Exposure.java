package dev.parlour.server.transport;

import io.netty.channel.Channel;

/** How the server meets the network, and whom it believes there. */
public final class Exposure {
    private final TrustedProxies proxies;

    Exposure(TrustedProxies proxies) {
        this.proxies = proxies;
    }

    /** Tells whether the socket's peer is a trusted proxy, whose clients are unknown until their requests come. */
    boolean isProxy(Channel channel) {
        return proxies.include(ClientAddress.peer(channel));
    }

    ClientAddress clientAddress() {
        return new ClientAddress(proxies);
    }
}
