package dev.parlour.server.transport;

import dev.parlour.server.fatal.FatalErrors;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.EventExecutor;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;

/** The event loops, one to a core: epoll where it loads, and NIO elsewhere. */
public final class EventLoops implements AutoCloseable {
    private static final long PROBE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final boolean epoll = Epoll.isAvailable();
    private final IoHandlerFactory sockets = epoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory();
    private final EventLoopGroup group = new MultiThreadIoEventLoopGroup(
            count(), new DefaultThreadFactory("loop"), loop -> new BatchedPolling(sockets.newHandler(loop)));

    static int count() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Returns the calling thread's loop if it is one, which avoids a thread switch, or else the next loop. */
    public Executor nearest() {
        for (EventExecutor loop : group) {
            if (loop.inEventLoop()) {
                return untilClosed(loop);
            }
        }
        return untilClosed(group.next());
    }

    /** Ignores tasks for a loop that has stopped, since closing connections on other loops still notify its rooms. */
    private static Executor untilClosed(EventExecutor loop) {
        return task -> {
            try {
                loop.execute(task);
            } catch (RejectedExecutionException e) {
                if (!loop.isShuttingDown()) {
                    throw e;
                }
            }
        };
    }

    /** Has each loop report, ten times a second, by how many nanoseconds it ran a task late. */
    public void reportLag(LongConsumer lag) {
        group.forEach(loop -> probe(loop, lag));
    }

    private static void probe(EventExecutor loop, LongConsumer lag) {
        long due = System.nanoTime() + PROBE_NANOS;
        loop.schedule(
                FatalErrors.reporting(() -> {
                    lag.accept(System.nanoTime() - due);
                    probe(loop, lag);
                }),
                PROBE_NANOS,
                TimeUnit.NANOSECONDS);
    }

    ServerBootstrap newBootstrap() {
        return new ServerBootstrap()
                .group(group)
                .channel(epoll ? EpollServerSocketChannel.class : NioServerSocketChannel.class);
    }

    @Override
    public void close() {
        group.shutdownGracefully(0, 2, TimeUnit.SECONDS).awaitUninterruptibly();
    }
}
