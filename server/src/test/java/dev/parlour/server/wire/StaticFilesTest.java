package dev.parlour.server.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Catalog;
import dev.parlour.server.testing.CountingGame;
import dev.parlour.server.testing.ManualTime;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StaticFilesTest {

    @AutoClose
    private static final TestServer SERVER =
            new TestServer(new Catalog(List.of(new CountingGame())), new ManualTime(), "--memory");

    private static HttpResponse<byte[]> get(String path, String... headers) {
        return SERVER.fetch("GET", path, headers);
    }

    private static String header(HttpResponse<byte[]> response, String name) {
        return response.headers().firstValue(name).orElse("");
    }

    @ParameterizedTest
    @CsvSource({
        "/, 200, text/html",
        "/r/K7QM2XPD, 200, text/html",
        "/nowhere, 404, text/html",
        "/assets/main.js, 200, text/javascript",
        "/assets/vendor/preact.js, 200, text/javascript",
        "/assets/vendor/hooks.js, 200, text/javascript",
        "/assets/vendor/htm.js, 200, text/javascript",
        "/assets/style/base.css, 200, text/css",
        "/assets/icon.svg, 200, image/svg+xml"
    })
    void everyFileHasItsTypeAndThePolicy(String path, int status, String type) {
        HttpResponse<byte[]> response = get(path);

        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(header(response, "content-type")).startsWith(type);
        assertThat(header(response, "content-security-policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe");
    }

    @Test
    void aFileIsCompressedForThoseWhoAskAndNotSentAgain() throws IOException {
        HttpResponse<byte[]> plain = get("/assets/kit.js", "Accept-Encoding", "br, gzip;q=0");
        HttpResponse<byte[]> zipped = get("/assets/kit.js", "Accept-Encoding", "br, gzip;q=0.5");
        HttpResponse<byte[]> again = get("/assets/kit.js", "If-None-Match", header(plain, "etag"));

        assertThat(new GZIPInputStream(new ByteArrayInputStream(zipped.body())).readAllBytes())
                .isEqualTo(plain.body());
        assertThat(again.statusCode()).isEqualTo(304);
        assertThat(get("/assets/main.js", "If-None-Match", header(plain, "etag"))
                        .statusCode())
                .isEqualTo(200);
    }

    @Test
    void aGameWithNoViewOfItsOwnGetsTheGeneralOne() {
        assertThat(new String(get("/assets/games/tally.js").body(), UTF_8)).contains("function Board");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../logback.xml",
                "..%2Flogback.xml",
                "%2e%2e/db/migration/V1__schema.sql",
                "../META-INF/resources/_static/htm/3.1.1/dist/htm.module.js",
                "..%5Cweb%5Cmain.js",
                "../web/main.js",
                "main.js%00.js",
                "style",
                "games/nothing.js"
            })
    void noPathReachesAnythingButThePagesOwnFiles(String path) {
        assertThat(get("/assets/" + path).statusCode()).isEqualTo(404);
    }
}
