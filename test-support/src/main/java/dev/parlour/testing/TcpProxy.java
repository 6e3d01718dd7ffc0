package dev.parlour.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** A proxy between two loopback ports, with which a test breaks connections or makes them lose data. */
public final class TcpProxy implements AutoCloseable {
    private final ServerSocket listener;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Link> links = new CopyOnWriteArrayList<>();
    private volatile Predicate<InetAddress> blocked = client -> false;
    private volatile int target;
    private volatile boolean offline;
    private volatile boolean lostBytes;

    /** Listens on a free port. */
    public TcpProxy(int target) throws IOException {
        this(0, target);
    }

    public TcpProxy(int port, int target) throws IOException {
        this.target = target;
        listener = new ServerSocket(port, 50, InetAddress.getLoopbackAddress());
        threads.submit(() -> {
            while (true) {
                connect(listener.accept()); // Throws once the proxy is closed.
            }
        });
    }

    public int port() {
        return listener.getLocalPort();
    }

    public String address() {
        return "127.0.0.1:" + port();
    }

    /** Discards what the clients send on the current connections. */
    public void loseRequests() {
        links.forEach(link -> link.losesRequests = true);
    }

    /** Discards what the server sends on the current connections. */
    public void loseAnswers() {
        links.forEach(link -> link.losesAnswers = true);
    }

    /** Makes the current connections pass on nothing more, not even that one end has closed. New connections work. */
    public void dieSilently() {
        links.forEach(link -> link.dead = true);
    }

    /** Discards all data of the matching clients, on current and future connections. */
    public void block(Predicate<InetAddress> clients) {
        blocked = clients;
    }

    public boolean hasLostBytes() {
        return lostBytes;
    }

    /** Closes the current connections. */
    public void cut() {
        links.forEach(Link::close);
    }

    /** Closes the current connections, and every new one until {@link #forwardTo} is called. */
    public void goOffline() {
        offline = true;
        cut();
    }

    /** Forwards new connections to this port. */
    public void forwardTo(int port) {
        target = port;
        offline = false;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
        threads.shutdownNow();
    }

    private void connect(Socket client) throws IOException {
        if (offline) {
            client.close();
            return;
        }
        try {
            Link link = new Link(client, new Socket(InetAddress.getLoopbackAddress(), target));
            links.add(link);
            threads.submit(() -> link.copy(link.client, link.server, () -> link.losesRequests));
            threads.submit(() -> link.copy(link.server, link.client, () -> link.losesAnswers));
        } catch (IOException serverIsDown) {
            client.close();
        }
    }

    /** A client's connection to the proxy, and the proxy's connection to the server for that client. */
    private final class Link {
        final Socket client;
        final Socket server;
        volatile boolean losesRequests;
        volatile boolean losesAnswers;
        volatile boolean dead;

        Link(Socket client, Socket server) {
            this.client = client;
            this.server = server;
        }

        void copy(Socket from, Socket to, BooleanSupplier loses) {
            byte[] buffer = new byte[1 << 16];
            try {
                to.setTcpNoDelay(true);
                var in = from.getInputStream();
                for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                    if (dead || loses.getAsBoolean() || blocked.test(client.getInetAddress())) {
                        lostBytes = true;
                    } else {
                        to.getOutputStream().write(buffer, 0, count);
                    }
                }
            } catch (IOException e) {
                // One end has closed, which is how every link ends.
            }
            if (!dead) {
                close();
            }
        }

        void close() {
            try (client) {
                server.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
