package dev.parlour.server.transport;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.Server;
import dev.parlour.server.web.WebRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RequestBodyTest {
    private static final String POST = "POST /api/games HTTP/1.1;";
    private static final String LAST = "GET /healthz HTTP/1.1;Connection: close;;";
    private static final String REFUSAL =
            "{\"code\":\"too_large\",\"message\":\"A request's body may have at most 8192 bytes.\"}";

    @AutoClose
    private static final Server SERVER = Server.start("--memory", "--port=0");

    @Test
    void aBodyOverTheLimitIsRefusedInItsTurnAndTheConnectionGoesOn() throws IOException {
        int limit = WebRequest.LARGEST_BODY;
        assertThat(exchange("GET /api/rooms HTTP/1.1;;" + post(limit) + post(limit + 1) + post(1 << 20) + LAST))
                .containsSubsequence("1.1 200", "1.1 405", "1.1 413", REFUSAL, "1.1 413", REFUSAL, "1.1 200");
    }

    @Test
    void soIsOneThatComesInChunks() throws IOException {
        String chunk = "1000;" + "x".repeat(0x1000) + ";";
        assertThat(exchange(POST + "Transfer-Encoding: chunked;;" + chunk.repeat(5) + "0;;" + LAST))
                .containsSubsequence("1.1 413", REFUSAL, "1.1 200");
    }

    @Test
    void aClientThatAsksFirstIsRefusedBeforeItSendsTheBody() throws IOException {
        assertThat(exchange(POST + "Expect: 100-continue;Content-Length: 9000;;"))
                .startsWith("HTTP/1.1 413")
                .endsWith(REFUSAL);
    }

    private static String post(int bytes) {
        return POST + "Content-Length: " + bytes + ";;" + "x".repeat(bytes);
    }

    /** Sends requests whose lines end in semicolons, and reads until the server closes the connection. */
    private static String exchange(String requests) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), SERVER.port())) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream().write(requests.replace(";", "\r\n").getBytes(US_ASCII));
            return new String(socket.getInputStream().readAllBytes(), US_ASCII);
        }
    }
}
