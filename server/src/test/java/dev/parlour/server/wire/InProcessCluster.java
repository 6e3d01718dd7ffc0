package dev.parlour.server.wire;

import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.server.time.SystemTime;
import dev.parlour.testing.FreePorts;
import dev.parlour.testing.PostgresProcess;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A cluster in this process, on a database of its own. */
public final class InProcessCluster implements AutoCloseable {
    private static final SystemTime TIME = new SystemTime(new DefaultThreadFactory("alarm", true));

    private final String url = PostgresProcess.shared().newDatabase();
    private final int seed = FreePorts.free();
    private final List<Server> servers = new ArrayList<>();
    private boolean noRateLimits = true;

    /** Makes a cluster whose nodes keep their rates and their caps for each address. */
    public static InProcessCluster withLimits() {
        InProcessCluster cluster = new InProcessCluster();
        cluster.noRateLimits = false;
        return cluster;
    }

    /** Starts a node, and waits until it is ready. */
    public Server join(String... flags) {
        Server server = start(Catalog.installed(), flags);
        new TestServer(server).awaitReady();
        return server;
    }

    /** Starts a node, whose seed is the first. */
    public Server start(Catalog catalog, String... flags) {
        return start(servers.isEmpty() ? seed : FreePorts.free(), catalog, flags);
    }

    /** Starts a node whose seed is not running, so that it cannot join. It must be the only one. */
    public Server startWithoutASeed() {
        return start(FreePorts.free(), Catalog.installed());
    }

    private Server start(int port, Catalog catalog, String... flags) {
        Stream<String> own = Stream.of(
                "--port=0",
                "--bot-delay=0",
                "--no-rate-limits=" + noRateLimits,
                "--db=" + url,
                "--cluster=127.0.0.1:" + port,
                "--seeds=127.0.0.1:" + seed);
        Server server =
                Server.start(catalog, TIME, Stream.concat(own, Stream.of(flags)).toArray(String[]::new));
        servers.add(server);
        return server;
    }

    public static boolean isReady(Server server) {
        return new TestServer(server).isReady();
    }

    /** Gives the port on which the first node listens for others. */
    public int seed() {
        return seed;
    }

    @Override
    public void close() {
        servers.stream()
                .map(server -> CompletableFuture.runAsync(server::close, task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }
}
