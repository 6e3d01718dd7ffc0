package dev.parlour.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A loopback proxy that a test can cut, or make lose bytes in either direction. */
public final class TcpProxy implements AutoCloseable {
    private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Strand> strands = new CopyOnWriteArrayList<>();
    private volatile int target;
    private volatile boolean unplugged;

    public TcpProxy(int target) throws IOException {
        this.target = target;
        threads.execute(this::accept);
    }

    public String address() {
        return "127.0.0.1:" + door.getLocalPort();
    }

    /** Loses what the clients send on the present connections. */
    void loseRequests() {
        strands.stream().filter(strand -> strand.upstream).forEach(strand -> strand.losing = true);
    }

    /** Loses what the server sends on the present connections. */
    void loseAnswers() {
        strands.stream().filter(strand -> !strand.upstream).forEach(strand -> strand.losing = true);
    }

    boolean hasLostBytes() {
        return strands.stream().anyMatch(strand -> strand.lost);
    }

    /** Ends the present connections. */
    public void cut() {
        strands.forEach(Strand::close);
    }

    /** Ends the present connections, and turns new ones away. */
    public void goOffline() {
        unplugged = true;
        cut();
    }

    /** Leads new connections to this port. */
    public void forwardTo(int port) {
        target = port;
        unplugged = false;
    }

    @Override
    public void close() throws IOException {
        door.close();
        cut();
        threads.shutdownNow();
    }

    private void accept() {
        while (!door.isClosed()) {
            try {
                Socket client = door.accept();
                if (unplugged) {
                    client.close();
                    continue;
                }
                Socket server = new Socket(InetAddress.getLoopbackAddress(), target);
                var pair = List.of(new Strand(client, server, true), new Strand(server, client, false));
                strands.addAll(pair);
                pair.forEach(threads::execute);
            } catch (IOException e) {
                return;
            }
        }
    }

    private static final class Strand implements Runnable {
        private final Socket from;
        private final Socket to;
        private final boolean upstream;
        private volatile boolean losing;
        private volatile boolean lost;

        Strand(Socket from, Socket to, boolean upstream) {
            this.from = from;
            this.to = to;
            this.upstream = upstream;
        }

        @Override
        public void run() {
            byte[] buffer = new byte[8192];
            try (from;
                    to) {
                to.setTcpNoDelay(true);
                for (int n = from.getInputStream().read(buffer);
                        n >= 0;
                        n = from.getInputStream().read(buffer)) {
                    if (losing) {
                        lost = true;
                    } else {
                        to.getOutputStream().write(buffer, 0, n);
                    }
                }
            } catch (IOException e) {
                // Either end has gone, which is how a strand ends.
            }
        }

        void close() {
            try {
                from.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
