package dev.parlour.server.transport;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.server.Server;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Scanner;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginTest {
    private static final String UPGRADE = "GET /ws HTTP/1.1;Upgrade: websocket;Connection: Upgrade;"
            + "Sec-WebSocket-Version: 13;Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==;";

    @AutoClose
    private static final Server SERVER = Server.start(
            "--memory", "--port=0", "--allow-origin=HTTPS://Friend.example:443/", "--trusted-proxy=127.0.0.1");

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            absent                | 101 | Host: any.example
            its own               | 101 | Host: localhost:8080;Origin: http://localhost:8080
            its own, by address   | 101 | Host: [::1]:8080;Origin: http://[::1]:8080
            allowed               | 101 | Host: localhost;Origin: https://friend.example
            allowed but for TLS   | 403 | Host: localhost;Origin: http://friend.example
            a longer name         | 403 | Host: localhost;Origin: https://friend.example.foe.example
            foreign               | 403 | Host: localhost;Origin: https://foe.example
            another port          | 403 | Host: localhost:8080;Origin: http://localhost:3000
            a sandboxed page      | 403 | Host: localhost;Origin: null
            a rebound name        | 403 | Host: foe.example:8080;Origin: http://foe.example:8080
            its own, by proxy     | 101 | Host: my.example;Origin: https://my.example;X-Forwarded-For: 192.0.2.7
            foreign, by proxy     | 403 | Host: my.example;Origin: https://foe.example;X-Forwarded-For: 192.0.2.7
            a host that was moved | 101 | Host: inner;X-Forwarded-Host: my.example;Origin: https://my.example;X-Forwarded-For: 192.0.2.7
            moved by no proxy     | 403 | Host: localhost;X-Forwarded-Host: foe.example;Origin: https://foe.example
            """)
    void onlyTheServersOwnPagesAndAllowedOnesMayConnect(String origin, int status, String headers) throws IOException {
        assertThat(handshake(SERVER, headers)).as(origin).isEqualTo("HTTP/1.1 " + status);
    }

    @Test
    void aStarAllowsEveryOrigin() throws IOException {
        try (Server open = Server.start("--memory", "--port=0", "--allow-origin=*")) {
            assertThat(handshake(open, "Host: localhost;Origin: null")).endsWith("101");
        }
    }

    @Test
    void anOriginWithNoSchemeIsExplained() {
        assertThatThrownBy(() -> Server.start("--allow-origin=example.org"))
                .hasMessageContaining("'example.org' is not an origin like https://example.org");
    }

    @Test
    void aRequestDoesNotCountAsForwardedBecauseTheOneBeforeWas() throws IOException {
        try (Socket socket = connect(SERVER)) {
            assertThat(exchange(socket, "GET /healthz HTTP/1.1;X-Forwarded-For: 192.0.2.7"))
                    .endsWith("200");
            new Scanner(socket.getInputStream(), US_ASCII).findWithinHorizon("\r\n\r\nok\n", 0);
            assertThat(exchange(socket, UPGRADE + "Host: my.example;Origin: https://my.example"))
                    .endsWith("403");
        }
    }

    private static String handshake(Server server, String headers) throws IOException {
        try (Socket socket = connect(server)) {
            return exchange(socket, UPGRADE + headers);
        }
    }

    private static Socket connect(Server server) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
        socket.setSoTimeout(30_000);
        return socket;
    }

    /** Sends a request whose lines are separated by semicolons, and reads the response as far as its status. */
    private static String exchange(Socket socket, String request) throws IOException {
        socket.getOutputStream().write((request + ";;").replace(";", "\r\n").getBytes(US_ASCII));
        return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), US_ASCII);
    }
}
