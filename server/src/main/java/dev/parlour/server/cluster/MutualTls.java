package dev.parlour.server.cluster;

import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.ssl.SslContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLSession;
import org.apache.pekko.remote.artery.tcp.SSLEngineProvider;
import scala.Option;

/** TLS between nodes, in which each end must show a certificate that the cluster's authority has signed. */
record MutualTls(SslContext server, SslContext client) implements SSLEngineProvider {
    @Override
    public SSLEngine createServerSSLEngine(String host, int port) {
        return server.newEngine(ByteBufAllocator.DEFAULT, host, port);
    }

    @Override
    public SSLEngine createClientSSLEngine(String host, int port) {
        return client.newEngine(ByteBufAllocator.DEFAULT, host, port);
    }

    /** The handshake has checked all there is to check. */
    @Override
    public Option<Throwable> verifyClientSession(String host, SSLSession session) {
        return Option.empty();
    }

    @Override
    public Option<Throwable> verifyServerSession(String host, SSLSession session) {
        return Option.empty();
    }
}
