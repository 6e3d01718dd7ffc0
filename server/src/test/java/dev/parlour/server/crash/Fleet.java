package dev.parlour.server.crash;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The packaged servers on one store: a single one, or the nodes of a cluster. Each has a number, which it keeps. */
final class Fleet implements AutoCloseable {
    private final Storage storage;
    private final IntFunction<ServerProcess> launcher;
    private final Map<Integer, ServerProcess> servers = new ConcurrentSkipListMap<>();
    private final Map<Integer, Integer> inService = new ConcurrentSkipListMap<>();

    Fleet(Storage storage, int size, IntFunction<ServerProcess> launcher) {
        this.storage = storage;
        this.launcher = launcher;
        try {
            IntStream.range(0, size).forEach(number -> servers.put(number, launcher.apply(number)));
            servers.keySet().forEach(this::admit);
        } catch (RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    static Fleet ofOne(Storage storage) {
        return new Fleet(storage, 1, number -> new ServerProcess(storage));
    }

    Storage storage() {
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

    /** Gives a server to be struck. Its players keep their connections, and it gets no new ones until it is started. */
    ServerProcess doomed(int number) {
        inService.remove(number);
        return server(number);
    }

    /** Starts a server, anew or again, and waits until it is ready. */
    void start(int number) {
        servers.put(number, launcher.apply(number));
        admit(number);
    }

    private void admit(int number) {
        ServerProcess server = server(number);
        await().atMost(Duration.ofMinutes(3)).until(server::isReady);
        inService.put(number, server.port());
    }

    void printComplaints() {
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
