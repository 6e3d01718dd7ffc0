package dev.parlour.server.address;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrustedProxiesTest {
    private final TrustedProxies proxies = new TrustedProxies(Stream.of("127.0.0.1", "10.0.0.0/8", "fd00::/8")
            .map(text -> TrustedProxies.parseNetwork(text).orElseThrow())
            .toList());

    private static InetAddress address(String text) {
        return NetUtil.createInetAddressFromIpAddressString(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10.1.1.1 | 192.0.2.7                            | 192.0.2.7
            10.1.1.1 | 198.51.100.1, 192.0.2.7              | 192.0.2.7
            10.1.1.1 | 10.9.9.9,192.0.2.7, 10.2.2.2         | 192.0.2.7
            10.1.1.1 | 198.51.100.1;192.0.2.7               | 192.0.2.7
            10.1.1.1 | 192.0.2.7:4711                       | 192.0.2.7
            10.1.1.1 | ::ffff:192.0.2.7                     | 192.0.2.7
            fd00::1  | [2001:db8::7]:4711                   | 2001:db8::7
            10.1.1.1 | 10.3.3.3                             | 10.3.3.3
            10.1.1.1 | 192.0.2.7, unknown                   | 10.1.1.1
            10.1.1.1 | localhost                            | 10.1.1.1
            """)
    void theClientIsTheRightmostHopThatIsNotTrusted(String peer, String lines, String client) {
        assertThat(proxies.client(address(peer), List.of(lines.split(";", -1)))).contains(address(client));
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.2", "192.0.2.9", "2001:db8::9"})
    void aStrangersHeaderIsIgnored(String peer) {
        assertThat(proxies.client(address(peer), List.of("192.0.2.7"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost", "10.0.0.0/33", "10.0.0.0/", "::/129", "10.0.0", ""})
    void onlyAddressesAndRangesCanBeTrusted(String text) {
        assertThat(TrustedProxies.parseNetwork(text)).isEmpty();
    }
}
