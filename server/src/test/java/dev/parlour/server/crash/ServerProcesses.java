package dev.parlour.server.crash;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;

/** The packaged servers on one store: a single one, or the nodes of a cluster. Each has a number, which it keeps. */
final class ServerProcesses implements AutoCloseable {
    private final TestStorage storage;
    private final IntFunction<ServerProcess> launcher;
    private final Map<Integer, ServerProcess> servers = new ConcurrentSkipListMap<>();
    private final Map<Integer, Integer> inService = new ConcurrentSkipListMap<>();

    ServerProcesses(TestStorage storage, int size, IntFunction<ServerProcess> launcher) {
        this.storage = storage;
        this.launcher = launcher;
        try {
            IntStream.range(0, size).forEach(number -> servers.put(number, launcher.apply(number)));
            servers.keySet().forEach(this::awaitReady);
        } catch (RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    static ServerProcesses ofOne(TestStorage storage) {
        return new ServerProcesses(storage, 1, number -> new ServerProcess(storage));
    }

    /**
     * Starts a cluster, whose first node is the oldest.
     *
     * @param addresses the ports on which the nodes listen for each other, with one for each that may be added later
     */
    static ServerProcesses cluster(Path scratch, int size, List<Integer> addresses) {
        return cluster(scratch, size, addresses, node -> ServerProcess.QUICK_START, node -> List.of());
    }

    static ServerProcesses cluster(
            Path scratch,
            int size,
            List<Integer> addresses,
            IntFunction<List<String>> jvmOptions,
            IntFunction<List<String>> moreFlags) {
        TestStorage storage = TestStorage.Kind.POSTGRES.create(scratch);
        String seeds =
                addresses.stream().limit(size).map(port -> "127.0.0.1:" + port).collect(Collectors.joining(","));
        return new ServerProcesses(storage, size, node -> {
            List<String> flags = new ArrayList<>(moreFlags.apply(node));
            flags.addAll(List.of("--no-rate-limits", "--cluster=127.0.0.1:" + addresses.get(node), "--seeds=" + seeds));
            return new ServerProcess(storage, jvmOptions.apply(node), flags);
        });
    }

    /** Gives the unfinished rooms of the node that listens for others on a port. */
    List<String> roomsHeldAt(int address) {
        try (Handle sql = storage.open()) {
            return sql.select("SELECT code FROM room WHERE holder LIKE ?", "%:" + address + "/%")
                    .mapTo(String.class)
                    .list();
        }
    }

    TestStorage storage() {
        return storage;
    }

    ServerProcess server(int number) {
        return servers.get(number);
    }

    ServerProcess anyInService() {
        return server(inService.keySet().iterator().next());
    }

    /** Gives the ports to which a load balancer would send new connections. */
    List<Integer> ports() {
        return List.copyOf(inService.values());
    }

    /**
     * Gives a server that is about to be stopped. Its players keep their connections, and it gets no new ones until it
     * is started.
     */
    ServerProcess takeOutOfService(int number) {
        inService.remove(number);
        return server(number);
    }

    /** Stops a server's process for a time, and returns when it runs again. */
    void pause(int number, Duration time) {
        ServerProcess server = server(number);
        server.signal("STOP");
        CompletableFuture.runAsync(
                        () -> server.signal("CONT"),
                        CompletableFuture.delayedExecutor(time.toMillis(), TimeUnit.MILLISECONDS))
                .join();
    }

    /** Starts a server, anew or again, and waits until it is ready. */
    void start(int number) {
        servers.put(number, launcher.apply(number));
        awaitReady(number);
    }

    private void awaitReady(int number) {
        ServerProcess server = server(number);
        server.awaitReady();
        inService.put(number, server.port());
    }

    void printWarnings() {
        servers.forEach((number, server) -> server.output().stream()
                .filter(line -> !line.contains("INFO") || line.contains("Node"))
                .limit(50)
                .forEach(line -> System.err.println(number + ": " + line)));
    }

    @Override
    public void close() {
        inService.clear();
        servers.values().forEach(ServerProcess::close);
    }
}
