package dev.parlour.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;

/** A WebSocket client with no thread, which reads only when told to and can send any frame, valid or not. */
public final class RawSocket implements AutoCloseable {
    public static final int FIN = 0x80;
    public static final int TEXT = 1;
    public static final int BINARY = 2;
    public static final int CLOSE = 8;
    public static final int PING = 9;
    public static final int PONG = 10;

    public static final String UPGRADE = "GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            + "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
    private static final int BLANK_LINE = 0x0d0a0d0a;

    /** A frame's first byte, and its payload. */
    public record Frame(int head, ByteBuffer payload) {
        public Frame(int head, byte[] payload) {
            this(head, ByteBuffer.wrap(payload));
        }

        public Frame(int head, String text) {
            this(head, text.getBytes(UTF_8));
        }

        /** Encodes the frame as a client must, with a mask of zeroes. */
        public byte[] bytes() {
            int size = payload.remaining();
            ByteBuffer frame = ByteBuffer.allocate(size + (size < 126 ? 6 : size < 65_536 ? 8 : 14));
            frame.put((byte) head);
            if (size < 126) {
                frame.put((byte) (0x80 | size));
            } else if (size < 65_536) {
                frame.put((byte) 0xfe).putShort((short) size);
            } else {
                frame.put((byte) 0xff).putLong(size);
            }
            return frame.putInt(0).put(payload.array()).array();
        }
    }

    private final Socket socket;
    private final DataInputStream in;
    private boolean answersPings;

    /** Connects to a server on this machine. */
    public RawSocket(int port) throws IOException {
        this(new Socket(InetAddress.getLoopbackAddress(), port));
    }

    /** Makes the handshake over a socket that is already connected. */
    public RawSocket(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(60_000);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        write(UPGRADE.getBytes(UTF_8));
        int lastFour = 0;
        while (lastFour != BLANK_LINE) {
            lastFour = (lastFour << 8) | in.readUnsignedByte();
        }
    }

    /** From now on answers the pings that it reads, as a client must that waits long for an answer. */
    public RawSocket answeringPings() {
        answersPings = true;
        return this;
    }

    public void write(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    /** Sends JSON that is written with single quotes. */
    public void send(String json) throws IOException {
        write(new Frame(FIN | TEXT, json.replace('\'', '"')).bytes());
    }

    /** Reads the next frame, skipping the server's pings. */
    public Frame read() throws IOException {
        while (true) {
            int head = in.readUnsignedByte();
            int size = in.readUnsignedByte();
            byte[] payload = new byte[size == 127 ? (int) in.readLong() : size == 126 ? in.readUnsignedShort() : size];
            in.readFully(payload);
            if (head != (FIN | PING)) {
                return new Frame(head, payload);
            }
            if (answersPings) {
                write(new Frame(FIN | PONG, payload).bytes());
            }
        }
    }

    /** Reads up to a message that holds a text, and gives it. An error on the way fails the test. */
    public String readUntil(String part) throws IOException {
        while (true) {
            String message = new String(read().payload().array(), UTF_8);
            if (message.contains(part)) {
                return message;
            }
            if (message.contains("\"type\":\"error\"")) {
                throw new AssertionError(message);
            }
        }
    }

    /** Gives the text of a message's first field of that name. */
    public static String field(String message, String name) {
        int start = message.indexOf('"' + name + "\":\"") + name.length() + 4;
        return message.substring(start, message.indexOf('"', start));
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
