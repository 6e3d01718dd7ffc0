package dev.parlour.server.crash;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A proxy before a database, whose connections can die without either end being told. */
final class DatabaseProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Closeable> sockets = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger deaths = new AtomicInteger();

    DatabaseProxy(int databasePort) throws IOException {
        threads.submit(() -> {
            while (true) {
                Socket server = listener.accept();
                Socket database = new Socket(InetAddress.getLoopbackAddress(), databasePort);
                sockets.addAll(List.of(server, database));
                int born = deaths.get();
                threads.submit(() -> carry(server, database, born));
                threads.submit(() -> carry(database, server, born));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    /** Has the connections so far carry nothing more, not even their closing. New ones work. */
    void dieSilently() {
        deaths.incrementAndGet();
    }

    private Void carry(Socket from, Socket to, int born) throws IOException {
        byte[] buffer = new byte[1 << 16];
        to.setTcpNoDelay(true);
        for (int count = from.getInputStream().read(buffer);
                deaths.get() == born;
                count = from.getInputStream().read(buffer)) {
            if (count < 0) {
                to.close();
                break;
            }
            to.getOutputStream().write(buffer, 0, count);
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Closeable socket : sockets) {
            socket.close();
        }
        threads.shutdownNow();
    }
}
