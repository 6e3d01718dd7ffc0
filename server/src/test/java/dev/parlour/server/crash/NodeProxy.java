package dev.parlour.server.crash;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Carries what a cluster's nodes send each other, and can lose all that goes to or from one of them. Node n calls from
 * its own loopback address, by which it is known.
 */
final class NodeProxy implements AutoCloseable {
    private interface Work {
        void run() throws IOException;
    }

    private final List<Closeable> open = new CopyOnWriteArrayList<>();
    private volatile int cutOff = -1;

    static String callerId(int node) {
        return "127.0.0." + (10 + node);
    }

    /** Passes the connections to one port on to another, which is this node's. */
    void forward(int node, int from, int to) throws IOException {
        ServerSocket listener = new ServerSocket(from, 50, InetAddress.getLoopbackAddress());
        open.add(listener);
        untilClosed(() -> {
            while (true) {
                Socket caller = listener.accept();
                open.add(caller);
                untilClosed(() -> connect(caller, node, to));
            }
        });
    }

    /** Cuts off a node or, with -1, none. */
    void cut(int node) {
        cutOff = node;
    }

    /** A node only writes on the connections that it makes, so one direction is all there is to carry. */
    private void connect(Socket caller, int node, int port) throws IOException {
        try (caller;
                Socket called = new Socket(InetAddress.getLoopbackAddress(), port)) {
            byte[] buffer = new byte[1 << 16];
            for (int count = caller.getInputStream().read(buffer);
                    count >= 0;
                    count = caller.getInputStream().read(buffer)) {
                if (cutOff != node && !caller.getInetAddress().getHostAddress().equals(callerId(cutOff))) {
                    called.getOutputStream().write(buffer, 0, count);
                }
            }
        }
    }

    private static void untilClosed(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException closed) {
                // That is how each of these ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        for (Closeable each : open) {
            each.close();
        }
    }
}
