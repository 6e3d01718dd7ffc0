package dev.parlour.browser;

import dev.parlour.client.SkippingTime;
import dev.parlour.client.TcpProxy;
import dev.parlour.match.GameCatalog;
import dev.parlour.server.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** A server for browsers to visit, which can be restarted on the same port and data. */
final class RestartableServer implements AutoCloseable {

    private final Path data;
    private final GameCatalog catalog;
    private final SkippingTime time = new SkippingTime();
    private final List<String> flags;
    private final TcpProxy proxy;
    private Server server;

    /** Starts the server, with any further flags of {@code serve}. */
    RestartableServer(Path data, GameCatalog catalog, String... flags) {
        this.catalog = catalog;
        this.data = data;
        this.flags = List.of(flags);
        server = start(0);
        try {
            proxy = new TcpProxy(server.port());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Server start(int port) {
        Stream<String> usual = Stream.of(
                "--data", data.toString(), "--port", String.valueOf(port), "--bot-delay", "0", "--no-rate-limits");
        return Server.start(catalog, time, Stream.concat(usual, flags.stream()).toArray(String[]::new));
    }

    String url(String path) {
        return "http://127.0.0.1:" + server.port() + path;
    }

    /** Gives an address that {@link #cutOff} can cut. To a browser it is another site, with a guest of its own. */
    String unreliableUrl(String path) {
        return "http://" + proxy.address() + path;
    }

    /** Takes the network from whoever came by {@link #unreliableUrl}, until {@link #reconnect}. */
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
    public void close() {
        try (time;
                proxy) {
            server.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
