package dev.parlour.server.transport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.wire.TestServer;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorsTest {
    private static final String FRIEND = "https://friend.example";
    private static final String ALLOW_ORIGIN = "access-control-allow-origin";
    private static final String TOKEN = "t".repeat(32);

    private static TestServer named;
    private static TestServer open;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        String token = "--admin-token-file=" + Files.writeString(folder.resolve("token"), TOKEN);
        named = new TestServer(
                new ManualTime(),
                "--memory",
                token,
                "--allow-origin=HTTPS://Friend.example:443/",
                "--trusted-proxy=127.0.0.1");
        open = new TestServer(new ManualTime(), "--memory", token, "--allow-origin=*");
    }

    @AfterAll
    static void stop() {
        named.close();
        open.close();
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /api/games, 200",
        "HEAD, /api/queue, 200",
        "GET, /healthz, 200",
        "GET, /readyz, 200",
        "GET, /assets/kit.js, 200",
        "GET, /api/players/admin, 404",
        "GET, /api/nothing, 404",
        "GET, /api/rooms?page=0, 400",
        "POST, /api/games, 405"
    })
    void anAllowedSiteReadsThePublicRoutesAndTheirErrors(String method, String path, int status) {
        var response = named.fetch(method, path, "Origin", FRIEND);
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(corsHeaders(response)).containsExactly(ALLOW_ORIGIN);
        assertThat(header(response, ALLOW_ORIGIN)).isEqualTo(FRIEND);
        assertThat(header(response, "vary")).contains("origin");
        assertThat(header(open.fetch(method, path, "Origin", FRIEND), ALLOW_ORIGIN))
                .isEqualTo("*");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://foe.example",
                "http://friend.example",
                FRIEND + ".foe.example",
                FRIEND + ":8443",
                "null",
                "*"
            })
    void anyOtherSiteReadsNothing(String origin) {
        var response = named.fetch("GET", "/api/games", "Origin", origin);
        assertThat(corsHeaders(response)).isEmpty();
        assertThat(header(response, "vary")).isEqualTo("origin");

        var preflight = preflight(named, "/api/games", origin);
        assertThat(preflight.statusCode()).isEqualTo(403);
        assertThat(corsHeaders(preflight)).isEmpty();
    }

    @Test
    void aPreflightAllowsReadsWithAnyHeader() {
        var response = preflight(named, "/api/games", FRIEND);
        assertThat(response.statusCode()).isEqualTo(204);
        assertThat(header(response, ALLOW_ORIGIN)).isEqualTo(FRIEND);
        assertThat(header(response, "access-control-allow-methods")).isEqualTo("GET, HEAD");
        assertThat(header(response, "access-control-allow-headers")).startsWith("*");
        assertThat(corsHeaders(response)).doesNotContain("access-control-allow-credentials");
    }

    @Test
    void aCachedFileIsStillSharedAndVariesByBothHeaders() {
        String etag = header(named.fetch("GET", "/assets/kit.js"), "etag");
        var response = named.fetch("GET", "/assets/kit.js", "Origin", FRIEND, "If-None-Match", etag);
        assertThat(response.statusCode()).isEqualTo(304);
        assertThat(header(response, ALLOW_ORIGIN)).isEqualTo(FRIEND);
        assertThat(header(response, "vary")).isEqualTo("accept-encoding, origin");
    }

    @ParameterizedTest
    @CsvSource({
        "/api/admin/players, 200",
        "//api//admin/players/, 200",
        "/%61pi/%61dmin/players, 200",
        "/api/admin%2Fplayers, 404",
        "/api/ADMIN/players, 404",
        "/api/admin, 404",
        "/metrics, 200",
        "//%6Detrics/, 200",
        "/, 200"
    })
    void noSiteReadsTheOperatorsRoutesOrThePage(String path, int status) {
        for (TestServer server : List.of(named, open)) {
            var response = server.fetch("GET", path, "Origin", FRIEND, "Authorization", "Bearer " + TOKEN);
            assertThat(response.statusCode()).isEqualTo(status);
            assertThat(corsHeaders(response)).isEmpty();
            assertThat(corsHeaders(server.fetch("GET", path, "Origin", FRIEND))).isEmpty();
            assertThat(corsHeaders(preflight(server, path, FRIEND))).isEmpty();
        }
    }

    @Test
    void aSiteCanReadThatItIsRateLimited() {
        var refused = Stream.generate(() ->
                        named.fetch("GET", "/api/rooms/22222222", "Origin", FRIEND, "X-Forwarded-For", "192.0.2.7"))
                .limit(1_000)
                .filter(response -> response.statusCode() == 429)
                .findFirst()
                .orElseThrow();
        assertThat(header(refused, ALLOW_ORIGIN)).isEqualTo(FRIEND);
    }

    private static HttpResponse<byte[]> preflight(TestServer server, String path, String origin) {
        return server.fetch("OPTIONS", path, "Origin", origin, "Access-Control-Request-Method", "GET");
    }

    private static String header(HttpResponse<?> response, String name) {
        return String.join(", ", response.headers().allValues(name));
    }

    private static List<String> corsHeaders(HttpResponse<?> response) {
        return response.headers().map().keySet().stream()
                .filter(name -> name.startsWith("access-control-"))
                .toList();
    }
}
