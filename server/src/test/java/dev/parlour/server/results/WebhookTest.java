package dev.parlour.server.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.Level;
import dev.parlour.server.options.ServeOptions;
import dev.parlour.server.testing.CapturedLog;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.TwoPlayerRoom;
import dev.parlour.server.wire.WireClient;
import dev.parlour.testing.PostgresProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebhookTest {
    private static final byte[] KEY = "a key of thirty-two ASCII bytes.".getBytes(UTF_8);
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final ManualTime time = new ManualTime();
    private Receiver receiver;
    private Path secret;

    @TempDir
    private Path folder;

    @BeforeEach
    void listen() throws IOException {
        receiver = new Receiver();
        secret = Files.writeString(
                folder.resolve("secret"), "\uFEFFwhsec_" + Base64.getEncoder().encodeToString(KEY) + "\r\n");
    }

    @AfterEach
    void stopListening() {
        receiver.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyGameSinceItWasFirstOnIsPostedAcrossRestarts(boolean postgres) throws Exception {
        String store = postgres ? "--db=" + PostgresProcess.shared().newDatabase() : "--data=" + folder.resolve("data");
        try (TestServer server = new TestServer(time, store)) {
            finish(server);
        }
        String unanswered;
        receiver.statusForRoom = room -> Receiver.HANG;
        try (TestServer server = serve(store)) {
            unanswered = finish(server);
            await().until(() -> !receiver.posts.isEmpty());
        }
        String whileOff;
        try (TestServer server = new TestServer(time, store)) {
            whileOff = finish(server);
        }
        receiver.statusForRoom = room -> 204;
        try (TestServer server = serve(store)) {
            awaitBacklog(server, 0);
            assertThat(receiver.accepted()).containsExactlyInAnyOrder(unanswered, whileOff);

            List<Receiver.Post> attempts = receiver.postsOf(unanswered);
            assertThat(attempts).hasSize(2).allSatisfy(WebhookTest::assertSigned);
            assertThat(attempts.get(1).headers().get("webhook-id"))
                    .isEqualTo(attempts.get(0).headers().get("webhook-id"));
            assertThat(new String(server.admin("GET", "results", folder.resolve("token")), UTF_8))
                    .contains(attempts.get(1).body());
        }
    }

    @Test
    void aResultThatIsAlwaysRefusedHoldsUpNoOtherAndIsLoggedOnce() {
        try (CapturedLog log = new CapturedLog("dev.parlour.server.results", Level.INFO);
                TestServer server = serve("--memory")) {
            receiver.statusForRoom = room -> 307;
            String refused = finish(server);
            time.advanceUntil(SECOND, () -> receiver.postsOf(refused).size() >= 3);

            receiver.statusForRoom = room -> room.equals(refused) ? 400 : 204;
            String later = finish(server);
            await().until(() -> receiver.accepted().contains(later));
            int attempts = receiver.postsOf(refused).size();
            time.advanceUntil(SECOND, () -> receiver.postsOf(refused).size() >= attempts + 2);
            awaitBacklog(server, 1);

            assertThat(log.text())
                    .containsOnlyOnce("did not take")
                    .contains(refused + " (it answered 307, and redirects are not followed)")
                    .containsOnlyOnce("takes results again")
                    .doesNotContain("hunter2", "private");
            assertThat(receiver.posts.get(0).headers().getFirst("authorization"))
                    .isEqualTo("Basic " + Base64.getEncoder().encodeToString("studio:hunter2".getBytes(UTF_8)));
        }
    }

    @Test
    void gamesGoOnWhileTheReceiverHangsAndItGetsThemAllAfterwards() {
        try (TestServer server = serve("--memory")) {
            receiver.statusForRoom = room -> Receiver.HANG;
            List<String> rooms = Stream.generate(() -> finish(server)).limit(20).toList();
            await().until(() -> receiver.posts.size() == 16);
            awaitBacklog(server, 20);

            receiver.statusForRoom = room -> 204;
            time.advanceUntil(SECOND, () -> receiver.accepted().containsAll(rooms));
        }
    }

    @Test
    void retriesBackOffAndAnOutageIsOnlyProbed() {
        assertThat(Stream.of(1, 2, 3, 6, Integer.MAX_VALUE).map(RetryPolicy::waitAfter))
                .containsExactly(1_000L, 2_000L, 4_000L, 30_000L, 30_000L);
        RetryPolicy policy = new RetryPolicy();
        for (int failure = 0; failure < 16; failure++) {
            assertThat(policy.allowed(0, 0)).isEqualTo(8);
            policy.recordAttempt(false);
        }
        policy.recordRetryStarted(0);
        assertThat(policy.allowed(0, 999)).isZero();
        assertThat(policy.allowed(0, 1_000)).isOne();
        policy.recordAttempt(true);
        assertThat(policy.allowed(3, 1)).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"whsec_not*base64, is not whsec_ and then base64", "whsec_c2hvcnQ=, has 5 bytes"})
    void anUnusableSecretIsRefusedAndNotQuoted(String text, String cause) throws IOException {
        Files.writeString(secret, text);
        assertThatThrownBy(() -> new WebhookSigner(secret))
                .hasMessageContaining(cause)
                .hasMessageNotContaining(text.substring("whsec_".length()));
    }

    @Test
    void aBadUrlIsRefusedAndNotQuoted() {
        for (String url : List.of("localhost/private", "ftp://localhost/private", "http://local host/private")) {
            assertThat(conflict("--webhook=" + url, "--webhook-secret-file=" + secret))
                    .contains("--webhook takes a URL")
                    .doesNotContain("private");
        }
        assertThat(conflict("--webhook=http://localhost/")).contains("together");
    }

    private static String conflict(String... flags) {
        return ServeOptions.parse(Map.of(), flags).conflict().orElse("");
    }

    private TestServer serve(String store) {
        return new TestServer(
                time,
                store,
                "--no-rate-limits",
                "--admin-token-file=" + folder.resolve("token"),
                "--webhook=http://studio:hunter2@127.0.0.1:" + receiver.port() + "/private?key=private",
                "--webhook-secret-file=" + secret);
    }

    private static String finish(TestServer server) {
        WireClient zoe = server.guest("Zoë");
        TwoPlayerRoom game = TwoPlayerRoom.create(zoe, server.guest("Ben"), TestServer.MINI);
        zoe.request("resign", game.code());
        zoe.awaitResult();
        return game.code();
    }

    private static void awaitBacklog(TestServer server, int count) {
        await().until(() -> server.get("/metrics").body().contains("parlour_webhook_backlog " + count + ".0"));
    }

    /** This follows the specification, and shares no code with the server. */
    private static void assertSigned(Receiver.Post post) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(KEY, "HmacSHA256"));
        String signed = String.join(
                ".", post.headers().getFirst("webhook-id"), post.headers().getFirst("webhook-timestamp"), post.body());
        assertThat(post.headers().getFirst("webhook-signature"))
                .isEqualTo("v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed.getBytes(UTF_8))));
    }
}
