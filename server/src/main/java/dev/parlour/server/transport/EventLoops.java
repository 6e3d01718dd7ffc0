package dev.parlour.server.transport;

import dev.parlour.server.fatal.FatalErrors;
import dev.parlour.server.time.TimeSource;
import dev.parlour.server.time.TimerThread;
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
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;
import java.util.stream.StreamSupport;

/** The event loops, one to a core: epoll where it loads, and NIO elsewhere. */
public final class EventLoops implements AutoCloseable {
    private static final long PROBE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final boolean epoll = Epoll.isAvailable();
    private final IoHandlerFactory sockets = epoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory();
    private final EventLoopGroup group = new MultiThreadIoEventLoopGroup(
            count(), new DefaultThreadFactory("loop"), loop -> new GuardedIoHandler(sockets.newHandler(loop)));
    private final List<Loop> loops =
            StreamSupport.stream(group.spliterator(), false).map(Loop::new).toList();
    private final AtomicInteger handedOut = new AtomicInteger();

    static int count() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Returns the calling thread's loop if it is one, which avoids a thread switch, or else the next loop. */
    public Executor nearest() {
        for (Loop loop : loops) {
            if (loop.executor().inEventLoop()) {
                return loop;
            }
        }
        return loops.get(Math.floorMod(handedOut.getAndIncrement(), loops.size()));
    }

    /** Ignores tasks once it has stopped, since closing connections on other loops still notify its rooms. */
    private record Loop(EventExecutor executor) implements TimerThread {
        @Override
        public void execute(Runnable task) {
            try {
                executor.execute(task);
            } catch (RejectedExecutionException e) {
                rethrowUnlessClosed(e);
            }
        }

        @Override
        public TimeSource.Alarm after(long millis, Runnable task) {
            try {
                Future<?> alarm = executor.schedule(FatalErrors.reporting(task), millis, TimeUnit.MILLISECONDS);
                return () -> alarm.cancel(false);
            } catch (RejectedExecutionException e) {
                rethrowUnlessClosed(e);
                return () -> {};
            }
        }

        private void rethrowUnlessClosed(RejectedExecutionException rejection) {
            if (!executor.isShuttingDown()) {
                throw rejection;
            }
        }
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
