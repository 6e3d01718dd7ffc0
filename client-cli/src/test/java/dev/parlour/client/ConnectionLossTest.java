package dev.parlour.client;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.RepeatedTest;

class ConnectionLossTest {
    /** RFC 6455 has a server append this to the client's key. */
    private static final String GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

    private static final byte[] EMPTY_PONG = {(byte) 0x8A, 0};

    /** Whether the end of the stream is missed is a race, so it is tried many times. */
    @RepeatedTest(value = 20, failureThreshold = 1)
    void anEndThatComesRightBehindAFrameIsNoticedWithoutTheHeartbeat() throws Exception {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                ParlourClient client = ParlourClient.connect(
                        ClientSettings.of(ServerAddress.parse("127.0.0.1:" + listener.getLocalPort())), event -> {});
                Socket socket = listener.accept()) {
            OutputStream out = socket.getOutputStream();
            BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
            out.write(handshake(in).getBytes(US_ASCII));
            assertThat(in.read()).as("the start of the client's first frame").isNotNegative();

            out.write(EMPTY_PONG);
            socket.shutdownOutput();

            assertThat(client.welcome())
                    .failsWithin(Duration.ofMinutes(1))
                    .withThrowableOfType(ExecutionException.class)
                    .withMessageContaining("it closed the connection");
        }
    }

    private static String handshake(BufferedReader request) throws Exception {
        String key = request.lines()
                .takeWhile(line -> !line.isEmpty())
                .filter(line -> line.startsWith("Sec-WebSocket-Key: "))
                .map(line -> line.substring(line.indexOf(' ') + 1))
                .toList()
                .get(0);
        byte[] digest = MessageDigest.getInstance("SHA-1").digest((key + GUID).getBytes(US_ASCII));
        return "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                + "Sec-WebSocket-Accept: " + Base64.getEncoder().encodeToString(digest) + "\r\n\r\n";
    }
}
