package dev.parlour.server.crash;

import dev.parlour.server.testing.RawSocket;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Connects to a local server from many loopback addresses, and closes all those connections at the end. */
final class Sources implements AutoCloseable {
    private final int port;
    private final AtomicInteger addresses = new AtomicInteger();
    private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();

    Sources(int port) {
        this.port = port;
    }

    InetAddress newAddress() throws IOException {
        int number = addresses.getAndIncrement();
        return InetAddress.getByAddress(new byte[] {127, 0, (byte) (number / 250), (byte) (2 + number % 250)});
    }

    Socket connect(InetAddress from) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port, from, 0);
        sockets.add(socket);
        socket.setSoTimeout(60_000);
        return socket;
    }

    /** Gives a WebSocket that has been welcomed. */
    RawSocket guest(InetAddress from) throws IOException {
        RawSocket guest = new RawSocket(connect(from));
        guest.say("{'type':'hello','protocol':1}");
        guest.until("\"welcome\"");
        return guest;
    }

    RawSocket guest() throws IOException {
        return guest(newAddress());
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
