package dev.parlour.server.transport;

import dev.parlour.server.address.TrustedProxies;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.util.AttributeKey;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Notes whom each HTTP request is from. A proxy may send many people's requests down one connection. */
final class ClientAddressHandler extends ChannelInboundHandlerAdapter {
    private static final AttributeKey<InetAddress> FORWARDED =
            AttributeKey.valueOf(ClientAddressHandler.class, "forwarded");

    private final TrustedProxies proxies;

    ClientAddressHandler(TrustedProxies proxies) {
        this.proxies = proxies;
    }

    /** Gives the address that a trusted proxy named in the latest request, or else the socket's. */
    static InetAddress of(Channel channel) {
        InetAddress forwarded = channel.attr(FORWARDED).get();
        return forwarded == null ? peer(channel) : forwarded;
    }

    /** Tells whether a trusted proxy passed the latest request on. */
    static boolean isForwarded(Channel channel) {
        return channel.attr(FORWARDED).get() != null;
    }

    /** Gives the other end of the socket. A channel that has none lies within this process. */
    static InetAddress peer(Channel channel) {
        return channel.remoteAddress() instanceof InetSocketAddress socket
                ? socket.getAddress()
                : InetAddress.getLoopbackAddress();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest request) {
            Channel channel = context.channel();
            channel.attr(FORWARDED)
                    .set(proxies.client(peer(channel), request.headers().getAll("x-forwarded-for"))
                            .orElse(null));
        }
        context.fireChannelRead(message);
    }
}
