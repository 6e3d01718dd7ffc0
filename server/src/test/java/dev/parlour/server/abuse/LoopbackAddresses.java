package dev.parlour.server.abuse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.server.testing.RawSocket;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Connects to a local server from many loopback addresses, and closes all those connections at the end. */
final class LoopbackAddresses implements AutoCloseable {
    private final int port;
    private final AtomicInteger addresses = new AtomicInteger();
    private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();

    LoopbackAddresses(int port) {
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
        guest.send("{'type':'hello','protocol':1}");
        guest.readUntil("\"welcome\"");
        return guest;
    }

    RawSocket guest() throws IOException {
        return guest(newAddress());
    }

    RawGuest client(InetAddress from) throws IOException {
        return new RawGuest(guest(from));
    }

    RawGuest client() throws IOException {
        return client(newAddress());
    }

    /** Fetches a path over a connection of its own, and gives the whole response. */
    String get(InetAddress from, String path) throws IOException {
        try (Socket socket = connect(from)) {
            String request = "GET " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
