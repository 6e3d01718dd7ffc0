package dev.parlour.server.store;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.net.SocketFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes sockets whose read timeout also limits their writes. A plain socket's write to a dead link waits for as long as
 * TCP retries, which is many minutes. PostgreSQL's driver loads this class by name, and connects the sockets itself.
 */
public final class WriteTimeoutSockets extends SocketFactory {
    private static final Logger LOG = LoggerFactory.getLogger(WriteTimeoutSockets.class);
    private static final int CHUNK_BYTES = 1 << 16;

    @Override
    public Socket createSocket() {
        return new TimedSocket();
    }

    @Override
    public Socket createSocket(String host, int port) {
        throw onlyUnconnected();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) {
        throw onlyUnconnected();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress local, int localPort) {
        throw onlyUnconnected();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort) {
        throw onlyUnconnected();
    }

    private static UnsupportedOperationException onlyUnconnected() {
        return new UnsupportedOperationException("This factory makes only unconnected sockets");
    }

    private static final class TimedSocket extends Socket {
        private volatile boolean writing;
        private volatile long writingSince;

        @Override
        public OutputStream getOutputStream() throws IOException {
            watch();
            return new FilterOutputStream(super.getOutputStream()) {
                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    try {
                        for (int sent = 0; sent < length; sent += CHUNK_BYTES) {
                            writingSince = System.nanoTime();
                            writing = true;
                            out.write(bytes, offset + sent, Math.min(CHUNK_BYTES, length - sent));
                        }
                    } finally {
                        writing = false;
                    }
                }
            };
        }

        /** Checks once a second for a stuck write, so that writes need no timers of their own. */
        private void watch() {
            if (isClosed()) {
                return;
            }
            try {
                long limit = TimeUnit.MILLISECONDS.toNanos(getSoTimeout());
                if (limit > 0 && writing && System.nanoTime() - writingSince > limit) {
                    close();
                } else {
                    CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run)
                            .execute(this::watch);
                }
            } catch (IOException e) {
                LOG.debug("A database socket closed while it was looked at: {}", e.getMessage());
            }
        }
    }
}
