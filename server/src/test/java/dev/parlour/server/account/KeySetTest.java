package dev.parlour.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.Level;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.jwk.AsymmetricJWK;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.options.LoginOptions;
import dev.parlour.server.testing.CapturedLog;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.testing.Jwts;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeySetTest {

    private static final String CLAIMS = "{'sub':'anne','exp':" + Jwts.LATER + "}";
    private static final String HANG = "hang";

    private final ManualTime time = new ManualTime();
    private final AtomicInteger fetches = new AtomicInteger();
    private volatile String answer;
    private HttpServer keyServer;

    @AutoClose
    private final CapturedLog log = new CapturedLog("dev.parlour", Level.INFO);

    @AutoClose
    private LoginPolicy policy;

    @AfterEach
    void stop() {
        keyServer.stop(0);
    }

    @Test
    void takesRsaAndEcKeysButNoSecretMadeOfOne() throws Exception {
        JWK rsa = new RSAKeyGenerator(2048).keyID("rsa").generate();
        JWK ec = key("ec");
        start(setOf(rsa, ec));
        assertThat(outcome(token(rsa))).isEqualTo("anne");
        assertThat(outcome(token(ec))).isEqualTo("anne");
        assertThat(outcome(token(key("ec")))).isEqualTo("signature");
        assertThat(outcome(Jwts.hs256(rsa.toPublicJWK().toJSONString(), CLAIMS)))
                .isEqualTo("algorithm");
        assertThat(fetches).hasValue(1);
    }

    @Test
    void unknownKeysShareOneFetchWhichFindsANewKeyAndDropsAnOldOne() throws Exception {
        JWK old = key("old");
        JWK next = key("next");
        start(setOf(old));
        assertThat(outcome(token(old))).isEqualTo("anne");
        answer = setOf(next);
        String stranger = token(key("stranger"));
        var waiting =
                Stream.of(token(next), stranger, stranger).map(this::check).toList();
        assertThat(waiting).noneMatch(CompletableFuture::isDone);
        time.advance(Duration.ofSeconds(1));
        assertThat(waiting).map(CompletableFuture::join).containsExactly("anne", "unknown_key", "unknown_key");
        assertThat(fetches).hasValue(2);
        assertThat(outcomeAfterAFetch(token(old))).isEqualTo("unknown_key");
    }

    @Test
    void aWithdrawnKeyEndsAtTheNextRefresh() throws Exception {
        JWK old = key("old");
        start(setOf(old));
        String token = token(old);
        assertThat(outcome(token)).isEqualTo("anne");
        answer = setOf(key("old"));
        time.advance(Duration.ofMinutes(5));
        await().pollInterval(Duration.ofMillis(5)).until(() -> outcome(token).equals("signature"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<html>", "null", "{\"keys\":[]}", "huge", "gone"})
    void aBadAnswerKeepsTheLastGoodKeysAndIsLoggedOnce(String bad) throws Exception {
        JWK good = key("good");
        start(setOf(good));
        assertThat(outcome(token(good))).isEqualTo("anne");
        answer = bad.equals("huge") ? setOf(key("other")) + " ".repeat(300_000) : bad;
        if (bad.equals("gone")) {
            keyServer.stop(0);
        }
        for (int tries = 0; tries < 2; tries++) {
            assertThat(outcomeAfterAFetch(token(key("other")))).isEqualTo("unknown_key");
        }
        assertThat(outcome(token(good))).isEqualTo("anne");
        assertThat(log.text())
                .containsOnlyOnce("The last good keys stay in use")
                .doesNotContain("hush", "Exception");
    }

    @Test
    void aKeyServerThatHangsIsUnavailableAtFirstAndLaterDelaysNoKnownKey() throws Exception {
        JWK good = key("good");
        start(HANG);
        CompletableFuture<String> first = check(token(good));
        await().pollInterval(Duration.ofMillis(5)).until(() -> fetches.get() == 1);
        time.advance(Duration.ofSeconds(5));
        assertThat(first.join()).isEqualTo("UNAVAILABLE");
        assertThat(log.text()).contains("no answer within 5 seconds");
        answer = setOf(good);
        assertThat(outcomeAfterAFetch(token(good))).isEqualTo("anne");
        answer = HANG;
        time.advance(Duration.ofMinutes(5));
        assertThat(check(token(good))).isCompletedWithValue("anne");
    }

    private void start(String firstAnswer) throws IOException {
        answer = firstAnswer;
        keyServer = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        keyServer.createContext("/", this::serve);
        keyServer.start();
        LoginOptions options = new LoginOptions();
        options.jwks = "http://127.0.0.1:" + keyServer.getAddress().getPort() + "/keys?key=hush";
        policy = LoginPolicy.of(options, time, Runnable::run);
    }

    private void serve(HttpExchange exchange) throws IOException {
        String body = answer;
        fetches.incrementAndGet();
        if (!body.equals(HANG)) {
            try (exchange) {
                exchange.sendResponseHeaders(body.isEmpty() ? 503 : 200, 0);
                exchange.getResponseBody().write(body.getBytes(UTF_8));
            }
        }
    }

    /** Gives the token's sub, or else why it is refused. */
    private CompletableFuture<String> check(String jwt) {
        return policy.verify(jwt).thenApply(ClaimRules.User::sub).exceptionally(failure -> {
            Refusal refusal = (Refusal) Refusal.unwrap(failure);
            return Objects.requireNonNullElse(refusal.reason(), refusal.code().name());
        });
    }

    private String outcome(String jwt) {
        return check(jwt).join();
    }

    private String outcomeAfterAFetch(String jwt) {
        CompletableFuture<String> outcome = check(jwt);
        time.advance(Duration.ofSeconds(1));
        return outcome.join();
    }

    private static JWK key(String kid) throws JOSEException {
        return new ECKeyGenerator(Curve.P_256).keyID(kid).generate();
    }

    private static String setOf(JWK... keys) {
        return new JWKSet(List.of(keys)).toString();
    }

    private static String token(JWK key) throws Exception {
        return Jwts.signed(((AsymmetricJWK) key).toPrivateKey(), key.getKeyID(), CLAIMS);
    }
}
