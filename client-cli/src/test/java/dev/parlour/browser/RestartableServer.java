package dev.parlour.browser;

import dev.parlour.client.SkippingTime;
import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.testing.TcpProxy;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** A server for browsers to visit, which can be restarted on the same port and data. */
final class RestartableServer implements AutoCloseable {

    private final Path data;
    private final Catalog catalog;
    private final SkippingTime time = new SkippingTime();

    private final TcpProxy proxy;
    private Server server;

    RestartableServer(Path data, Catalog catalog) throws IOException {
        this.catalog = catalog;
        this.data = data;

        server = start(0);
        proxy = new TcpProxy(server.port());
    }

    private Server start(int port) {
        return Server.start(catalog, time, "--data=" + data, "--port=" + port, "--bot-delay=0", "--no-rate-limits");
    }

    String url(String path) {
        return "http://127.0.0.1:" + server.port() + path;
    }

    /** Gives an address that {@link #cutOff} can cut. To a browser it is another site, with a guest of its own. */
    String unreliableUrl(String path) {
        return "http://" + proxy.address() + path;
    }

    /** Disconnects the pages that were loaded from {@link #unreliableUrl}, until {@link #reconnect}. */
    void cutOff() {
        proxy.goOffline();
    }

    void reconnect() {
        proxy.forwardTo(server.port());
    }

    /** Puts the server's clock forward. */
    void skip(Duration span) {
        time.skip(span);
    }

    /** Stops the server, does something while it is away, and starts it again. */
    void restart(Runnable meanwhile) {
        int port = server.port();
        server.close();
        meanwhile.run();
        server = start(port);
    }

    @Override
    public void close() throws IOException {
        try (time;
                proxy) {
            server.close();
        }
    }
}
