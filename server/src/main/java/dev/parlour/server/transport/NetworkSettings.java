package dev.parlour.server.transport;

import io.netty.channel.Channel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the server meets the network, and whom it believes there. */
public final class NetworkSettings {
    private final TrustedProxies proxies;
    private final List<Origin> origins;
    private final boolean loopback;
    private final @Nullable TlsCertificate tls;

    NetworkSettings(TrustedProxies proxies, List<Origin> origins, boolean loopback, @Nullable TlsCertificate tls) {
        this.proxies = proxies;
        this.origins = origins;
        this.loopback = loopback;
        this.tls = tls;
    }

    /** Tells whether the socket's peer is a trusted proxy, whose clients are unknown until their requests come. */
    boolean isProxy(Channel channel) {
        return proxies.contains(ClientAddressHandler.peer(channel));
    }

    /** Adds TLS to the channel's pipeline, if the server has a certificate. */
    void secure(Channel channel) {
        if (tls != null) {
            channel.pipeline().addLast(tls.newHandler(channel.alloc()));
        }
    }

    ClientAddressHandler clientAddress() {
        return new ClientAddressHandler(proxies);
    }

    OriginCheck originCheck() {
        return new OriginCheck(origins, loopback && tls == null);
    }
}
