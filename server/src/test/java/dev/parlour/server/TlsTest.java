package dev.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.testing.Prerequisites;
import io.netty.handler.ssl.JdkSslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TlsTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void makeCertificates() throws Exception {
        String request = "req -x509 -nodes -subj /CN=parlour -addext subjectAltName=IP:127.0.0.1 -newkey ";
        openssl(request + "rsa:2048 -keyout rsa.key -out rsa.crt");
        for (String name : List.of("ec", "other")) {
            openssl(request + "ec -pkeyopt ec_paramgen_curve:P-256 -keyout %s.key -out %s.crt".formatted(name, name));
        }
        openssl("pkey -in rsa.key -traditional -out old-rsa.key");
        openssl("pkey -in ec.key -traditional -out old-ec.key");
        openssl("pkey -in ec.key -aes256 -passout pass:secret -out locked.key");
        Files.writeString(file("both.pem"), ("\uFEFF" + text("ec.key") + text("ec.crt")).replace("\n", "\r\n"));
        Files.writeString(file("one-line.key"), text("old-rsa.key").replace("\n", " "));
        Files.writeString(file("cut.crt"), text("ec.crt").replaceFirst("\n.*\n", "\n"));
    }

    @Test
    void theWebSocketIsServedOverTlsAndTheGreetingSaysSo() throws Exception {
        try (Server server = start("ec.crt", "ec.key")) {
            CompletableFuture<String> answer = new CompletableFuture<>();
            WebSocket socket = trusting("ec.crt")
                    .newWebSocketBuilder()
                    .buildAsync(URI.create("wss://127.0.0.1:" + server.port() + "/ws"), new WebSocket.Listener() {
                        @Override
                        public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
                            answer.complete(text.toString());
                            return answer;
                        }
                    })
                    .join();
            socket.sendText("{\"type\":\"hello\",\"protocol\":1}", true).join();

            assertThat(answer.get(30, TimeUnit.SECONDS)).contains("welcome");
            assertThat(server.greeting())
                    .contains("--server https://127.0.0.1:" + server.port())
                    .doesNotContain("http://");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "rsa.crt, old-rsa.key, rsa.crt",
        "ec.crt, old-ec.key, ec.crt",
        "both.pem, both.pem, ec.crt",
        "rsa.crt, one-line.key, rsa.crt"
    })
    void keysAreReadInTheFormsThatToolsWrite(String certificate, String key, String trusted) throws Exception {
        try (Server server = start(certificate, key)) {
            assertThat(health(server, trusted)).isEqualTo(200);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "absent.crt, ec.key, no such file",
        "ec.key, ec.crt, holds no CERTIFICATE",
        "ec.crt, ec.crt, holds no PRIVATE KEY",
        "cut.crt, ec.key, is damaged",
        "ec.crt, locked.key, has a passphrase",
        "ec.crt, other.key, is not the key of",
        "ec.crt, rsa.key, is not the key of"
    })
    void badFilesAreRefusedInOneLine(String certificate, String key, String advice) {
        assertThatThrownBy(() -> start(certificate, key))
                .isInstanceOf(CannotStartException.class)
                .hasMessageContaining(advice)
                .hasMessageNotContaining("\n");
    }

    @Test
    void aKeyAloneDoesNotStartAPlainServer() {
        assertThatThrownBy(() -> Server.start("--memory", "--port=0", "--tls-key=" + file("ec.key")))
                .hasMessageStartingWith("Give both --tls-cert and --tls-key");
    }

    @Test
    void aRenewedCertificateIsServedOnceItsKeyIsThereToo() throws Exception {
        Files.copy(file("ec.crt"), file("live.crt"));
        Files.copy(file("ec.key"), file("live.key"));
        try (Server server = start("live.crt", "live.key")) {
            replace("live.crt", "other.crt");
            assertThat(health(server, "ec.crt")).isEqualTo(200);
            replace("live.key", "other.key");
            assertThat(health(server, "other.crt")).isEqualTo(200);
        }
    }

    private static void replace(String name, String source) throws IOException {
        Files.setLastModifiedTime(Files.writeString(file(name), text(source)), FileTime.fromMillis(1_000));
    }

    private static Server start(String certificate, String key) {
        return Server.start("--memory", "--port=0", "--tls-cert=" + file(certificate), "--tls-key=" + file(key));
    }

    private static int health(Server server, String trusted) throws Exception {
        URI uri = URI.create("https://127.0.0.1:" + server.port() + "/healthz");
        return trusting(trusted)
                .send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    private static HttpClient trusting(String name) throws Exception {
        JdkSslContext tls = (JdkSslContext)
                SslContextBuilder.forClient().trustManager(file(name).toFile()).build();
        return HttpClient.newBuilder().sslContext(tls.context()).build();
    }

    private static void openssl(String arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(arguments.split(" ", -1)));
        command.add(0, Prerequisites.program("openssl").toString());
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(file("openssl.log").toFile())
                .start();
        assertThat(process.waitFor()).as(() -> "openssl " + arguments).isZero();
    }

    private static Path file(String name) {
        return folder.resolve(name);
    }

    private static String text(String name) throws IOException {
        return Files.readString(file(name));
    }
}
