package dev.parlour.server.transport;

import dev.parlour.server.options.ServeOptions;
import dev.parlour.server.session.SessionServices;
import dev.parlour.server.web.HttpRoutes;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelOption;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The listening socket and the connections that it has accepted. */
public final class ServerListener implements AutoCloseable {

    private static final long DRAIN_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(30);
    private static final long LONGEST_DRAIN_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final ChannelGroup connections = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE, true);
    private final Channel socket;

    public ServerListener(ServeOptions options, EventLoops loops, SessionServices services, HttpRoutes routes)
            throws IOException, BadCertificateException {
        InetAddress bind = InetAddress.getByName(options.bind);
        ChannelFuture binding = loops.newBootstrap()
                .option(ChannelOption.SO_REUSEADDR, true)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childHandler(new PipelineInitializer(connections, options, bind, services, routes))
                .bind(bind, options.port)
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

    /** Stops accepting connections, and tells the connected clients that the server is restarting. */
    public void announceRestart() {
        socket.close().awaitUninterruptibly();
        connections.forEach(
                connection -> connection.pipeline().fireUserEventTriggered(SessionHandler.Signal.RESTARTING));
    }

    /** Closes the connections one after another, so that the other servers do not get them all at once. */
    public void drain() {
        List<Channel> open = List.copyOf(connections);
        long interval = Math.min(DRAIN_INTERVAL_NANOS, LONGEST_DRAIN_NANOS / Math.max(1, open.size()));
        for (int index = 0; index < open.size(); index++) {
            Channel connection = open.get(index);
            connection.eventLoop().schedule((Runnable) connection::close, index * interval, TimeUnit.NANOSECONDS);
        }
        connections.newCloseFuture().awaitUninterruptibly(2 * LONGEST_DRAIN_NANOS, TimeUnit.NANOSECONDS);
    }

    @Override
    public void close() {
        socket.close().awaitUninterruptibly();
        connections.close().awaitUninterruptibly();
    }
}
