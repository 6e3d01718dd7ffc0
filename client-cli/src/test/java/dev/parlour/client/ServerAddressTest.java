package dev.parlour.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerAddressTest {
    @ParameterizedTest
    @CsvSource({
        "localhost:9000, ws://localhost:9000/ws,",
        "' localhost ', ws://localhost:8080/ws,",
        ":9000, ws://localhost:9000/ws,",
        "[::1]:9000, ws://[::1]:9000/ws,",
        "http://example.org/, ws://example.org/ws,",
        "HTTPS://example.org, wss://example.org/ws,",
        "ws://example.org:81/ws, ws://example.org:81/ws,",
        "wss://example.org/games/ws/, wss://example.org/games/ws,",
        "https://example.org/r/K7QM2XPD?from=mail, wss://example.org/ws, K7QM2XPD",
        "localhost:9000/r/k7qm2xpd, ws://localhost:9000/ws, k7qm2xpd"
    })
    void addressesAreReadAsPeopleTypeThem(String typed, String socket, String room) {
        ServerAddress address = ServerAddress.parse(typed);
        assertThat(address.socket()).hasToString(socket);
        assertThat(address.room()).isEqualTo(room);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "ftp://example.org", "two words", "localhost:99999", "localhost:port", "http://", "a:b://c"})
    void anythingElseIsRefusedWithAnExample(String typed) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ServerAddress.parse(typed))
                .withMessageContaining("localhost:8080");
    }

    @ParameterizedTest
    @CsvSource({
        "' k7qm-2xpd ', http://localhost:8080, JOIN",
        "https://example.org/r/K7QM2XPD, https://example.org, JOIN",
        "'k7qm2xpd,', http://localhost:8080, JOIN",
        "<https://example.org/r/K7QM2XPD>., https://example.org, JOIN",
        "https://example.org/games/watch/K7QM2XPD/, https://example.org/games, WATCH",
        "example.org:81/replay/K7QM2XPD?move=3, http://example.org:81, REPLAY"
    })
    void aLinkSaysWhatItIsFor(String typed, String site, ServerAddress.Purpose purpose) {
        assertThat(ServerAddress.parse("localhost").resolve(typed))
                .isEqualTo(new ServerAddress(URI.create(site), "K7QM2XPD", purpose));
    }
}
