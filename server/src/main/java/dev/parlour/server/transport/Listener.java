package dev.parlour.server.transport;

import dev.parlour.server.session.Services;
import dev.parlour.server.web.Routes;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelOption;
import io.netty.channel.ServerChannelRecvByteBufAllocator;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.io.IOException;
import java.net.InetSocketAddress;

/** The listening socket and the connections that it has accepted. */
public final class Listener implements AutoCloseable {
    /** A busy loop's turns are long, and at Netty's own few a turn a newcomer waits long behind a rush of connections. */
    private static final int ACCEPTS_A_TURN = 256;

    private final ChannelGroup connections = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE, true);
    private final Channel socket;

    public Listener(
            InetSocketAddress address,
            Exposure exposure,
            Outboxes outboxes,
            Loops loops,
            Services services,
            Routes routes)
            throws IOException {
        ChannelFuture binding = new ServerBootstrap()
                .group(loops.group())
                .channel(loops.listener())
                .option(ChannelOption.SO_REUSEADDR, true)
                .option(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new ServerChannelRecvByteBufAllocator().maxMessagesPerRead(ACCEPTS_A_TURN))
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childHandler(new Pipeline(connections, exposure, outboxes, services, routes))
                .bind(address)
                .awaitUninterruptibly();
        if (!binding.isSuccess()) {
            throw new IOException(binding.cause().getMessage(), binding.cause());
        }
        socket = binding.channel();
    }

    /** Counts the open connections, of HTTP and WebSocket alike. */
    public int connections() {
        return connections.size();
    }

    public int port() {
        return ((InetSocketAddress) socket.localAddress()).getPort();
    }

    /** Takes no more connections, and tells those that there are why. */
    public void announceRestart() {
        socket.close().awaitUninterruptibly();
        connections.forEach(
                connection -> connection.pipeline().fireUserEventTriggered(SessionHandler.Signal.RESTARTING));
    }

    @Override
    public void close() {
        socket.close().awaitUninterruptibly();
        connections.close().awaitUninterruptibly();
    }
}
