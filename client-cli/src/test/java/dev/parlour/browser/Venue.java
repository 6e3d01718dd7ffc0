package dev.parlour.browser;

import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.server.time.SystemTime;
import java.nio.file.Path;
import java.util.concurrent.Executors;

/** A server for browsers to visit, which can be restarted on the same port and data. */
final class Venue implements AutoCloseable {

    private final Path data;
    private final Catalog catalog;
    private final SystemTime time = new SystemTime(Executors.defaultThreadFactory());
    private Server server;

    Venue(Path data, Catalog catalog) {
        this.catalog = catalog;
        this.data = data;
        server = start(0);
    }

    private Server start(int port) {
        return Server.start(
                catalog,
                time,
                "--data",
                data.toString(),
                "--port",
                String.valueOf(port),
                "--bot-delay",
                "0",
                "--no-rate-limits");
    }

    String url(String path) {
        return "http://127.0.0.1:" + server.port() + path;
    }

    /** Stops the server, does something while it is away, and starts it again. */
    void restart(Runnable meanwhile) {
        int port = server.port();
        server.close();
        meanwhile.run();
        server = start(port);
    }

    @Override
    public void close() {
        server.close();
        time.close();
    }
}
