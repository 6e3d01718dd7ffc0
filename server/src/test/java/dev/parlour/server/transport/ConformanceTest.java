package dev.parlour.server.transport;

import static dev.parlour.server.testing.RawSocket.BINARY;
import static dev.parlour.server.testing.RawSocket.CLOSE;
import static dev.parlour.server.testing.RawSocket.FIN;
import static dev.parlour.server.testing.RawSocket.PING;
import static dev.parlour.server.testing.RawSocket.PONG;
import static dev.parlour.server.testing.RawSocket.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.parlour.server.Server;
import dev.parlour.server.testing.RawSocket;
import dev.parlour.server.testing.RawSocket.Frame;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.HexFormat;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** RFC 6455 in raw frames: the kinds of case that the Autobahn suite has for framing, pings, UTF-8 and closing. */
class ConformanceTest {
    @AutoClose
    private static Server server;

    @AutoClose
    private RawSocket socket;

    @BeforeAll
    static void start() throws Exception {
        server = EchoHandler.server();
    }

    @BeforeEach
    void connect() throws IOException {
        socket = new RawSocket(server.port());
    }

    private void send(int head, String hex) throws IOException {
        socket.write(new Frame(head, HexFormat.of().parseHex(hex)).bytes());
    }

    private void assertClosedWith(int status) throws IOException {
        Frame close = socket.read();
        assertThat(close.head()).isEqualTo(FIN | CLOSE);
        assertThat(close.payload().getShort()).isEqualTo((short) status);
        assertThatIOException().isThrownBy(socket::read).isNotInstanceOf(SocketTimeoutException.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 125, 126, 65_535, 65_536})
    void everyFormOfLengthIsRead(int size) throws IOException {
        for (int kind : new int[] {TEXT, BINARY}) {
            Frame frame = new Frame(FIN | kind, "*".repeat(size));
            socket.write(frame.bytes());
            assertThat(socket.read()).isEqualTo(frame);
        }
    }

    @Test
    void fragmentsMaySplitACharacterAndHavePingsAndPongsBetweenThem() throws IOException {
        send(TEXT, "e2");
        send(FIN | PONG, "00");
        send(0, "82");
        send(FIN | PING, "fe".repeat(125));
        send(FIN, "ac");

        assertThat(socket.read()).isEqualTo(new Frame(FIN | PONG, HexFormat.of().parseHex("fe".repeat(125))));
        assertThat(socket.read()).isEqualTo(new Frame(FIN | TEXT, "€"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "no mask, 8100, 1002",
        "a reserved bit, c18000000000, 1002",
        "a reserved data opcode, 838000000000, 1002",
        "a reserved control opcode, 8b8000000000, 1002",
        "a fragmented ping, 098000000000, 1002",
        "a long ping, 89fe007e00000000, 1002",
        "a continuation of nothing, 808000000000, 1002",
        "a message inside another, 018000000000818000000000, 1002",
        "a close of one byte, 88810000000003, 1002",
        "a close whose reason is not UTF-8, 88830000000003e8ff, 1007"
    })
    void aBrokenFrameEndsTheConnection(String fault, String hex, int status) throws IOException {
        socket.write(HexFormat.of().parseHex(hex));
        assertClosedWith(status);
    }

    @ParameterizedTest
    @ValueSource(strings = {"80", "c0af", "e282", "eda080", "f4908080", "ff"})
    void textThatIsNotUtf8EndsTheConnection(String hex) throws IOException {
        send(FIN | TEXT, hex);
        assertClosedWith(1007);
    }

    @ParameterizedTest
    @CsvSource({"1000, 1000", "1011, 1011", "3000, 3000", "4999, 4999", "999, 1002", "1005, 1002", "2999, 1002"})
    void aCloseIsAnsweredInKindIfItsStatusMayBeSent(int sent, int answered) throws IOException {
        send(FIN | CLOSE, "%04x".formatted(sent));
        assertClosedWith(answered);
    }
}
