package dev.parlour.server.transport;

import dev.parlour.server.address.Origin;
import dev.parlour.server.address.TrustedProxies;
import dev.parlour.server.options.NetworkOptions;
import io.netty.channel.Channel;
import java.net.InetAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the server meets the network, and whom it believes there. */
public final class NetworkSettings {
    private final TrustedProxies proxies;
    private final List<Origin> origins;
    private final boolean loopback;
    private final @Nullable TlsCertificate tls;

    /** Reads the certificate, if any, for a server that is to listen on an address. */
    public NetworkSettings(NetworkOptions options, InetAddress bind) throws BadCertificateException {
        if ((options.certificate == null) != (options.key == null)) {
            throw new BadCertificateException("Give both --tls-cert and --tls-key. They may name the same file.");
        }
        proxies = new TrustedProxies(options.proxies);
        origins = options.origins;
        loopback = bind.isLoopbackAddress();
        tls = options.certificate == null || options.key == null
                ? null
                : new TlsCertificate(new PemFiles(options.certificate, options.key, "--tls-"));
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
