package dev.parlour.server.account;

import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.jwk.AsymmetricJWK;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.JWKSet;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.time.TimeSource;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.text.ParseException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The keys at {@code --jwks}, which are fetched in the background and kept until a later fetch succeeds. The library's
 * own cache blocks its callers while it fetches; here a key server that hangs delays no token whose key is known.
 */
final class KeySet {

    private static final Logger LOG = LoggerFactory.getLogger(KeySet.class);
    private static final long REFRESH_MILLIS = 300_000;
    private static final long TIMEOUT_MILLIS = 5_000;
    private static final int MAX_BYTES = 256 * 1024;

    /** Tokens with made-up keys cannot cause fetches more often than this. */
    private static final long PAUSE_MILLIS = 1_000;

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();
    private final URI url;
    private final TimeSource time;
    private volatile @Nullable JWKSet keys;

    /** Completes when the next fetch has ended, or the one under way. */
    private @Nullable CompletableFuture<Void> pending;

    private CompletableFuture<?> exchange = CompletableFuture.completedFuture(null);
    private TimeSource.Alarm alarm = () -> {};
    private long earliestFetch;
    private boolean failing;
    private boolean closed;

    private KeySet(URI url, TimeSource time) {
        this.url = url;
        this.time = time;
        this.earliestFetch = time.millis();
    }

    static KeySet start(URI url, TimeSource time) {
        KeySet set = new KeySet(url, time);
        set.refresh();
        return set;
    }

    /** Gives the keys that may have signed a token. If none is known it waits for a fetch, as the key may be new. */
    CompletableFuture<List<JWK>> keysFor(JWSHeader header) {
        // A header's certificate thumbprint only repeats its kid, and many key sets leave it out.
        JWKSelector selector = new JWKSelector(JWKMatcher.forJWSHeader(new JWSHeader.Builder(header.getAlgorithm())
                .keyID(header.getKeyID())
                .build()));
        List<JWK> known = selector.select(keys);
        if (!known.isEmpty()) {
            return CompletableFuture.completedFuture(known);
        }
        return refresh().thenApply(ended -> {
            if (keys == null) {
                throw new Refusal(
                        ErrorCode.UNAVAILABLE,
                        "The server cannot fetch the keys that check logins. Try again shortly.");
            }
            return selector.select(keys);
        });
    }

    synchronized void close() {
        closed = true;
        alarm.cancel();
        exchange.cancel(true);
    }

    private synchronized CompletableFuture<Void> refresh() {
        if (pending != null) {
            return pending;
        }
        CompletableFuture<Void> ended = new CompletableFuture<>();
        pending = ended;
        alarm.cancel();
        time.after(Math.max(0, earliestFetch - time.millis()), () -> fetch(ended));
        return ended;
    }

    private synchronized void fetch(CompletableFuture<Void> ended) {
        if (closed) {
            return;
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        CompletableFuture<HttpResponse<Void>> response = http.sendAsync(
                HttpRequest.newBuilder(url).header("Accept", "application/json").build(),
                HttpResponse.BodyHandlers.ofByteArrayConsumer(part -> part.ifPresent(bytes -> append(body, bytes))));
        exchange = response;
        alarm = time.after(TIMEOUT_MILLIS, () -> response.cancel(true));
        response.thenApply(answer -> parse(answer.statusCode(), body)).whenComplete((fetched, failure) -> {
            finish(fetched, failure);
            ended.complete(null);
        });
    }

    private static void append(ByteArrayOutputStream body, byte[] bytes) {
        if (body.size() + bytes.length > MAX_BYTES) {
            throw new IllegalStateException("it has more than " + MAX_BYTES + " bytes");
        }
        body.writeBytes(bytes);
    }

    private static JWKSet parse(int status, ByteArrayOutputStream body) {
        if (status != 200) {
            throw new IllegalStateException("the answer has status " + status);
        }
        try {
            JWKSet set = JWKSet.parse(body.toString(StandardCharsets.UTF_8).replace("\uFEFF", ""));
            if (set.getKeys().stream().noneMatch(AsymmetricJWK.class::isInstance)) {
                throw new IllegalStateException("it has no public key");
            }
            return set;
        } catch (ParseException e) {
            throw new IllegalStateException("the answer is not a JSON Web Key Set", e);
        }
    }

    private synchronized void finish(@Nullable JWKSet fetched, @Nullable Throwable failure) {
        alarm.cancel();
        if (closed) {
            return;
        }
        // Only the host is logged, since the rest of a URL may hold a secret.
        if (failure != null && !failing) {
            LOG.warn(
                    "Cannot fetch the key set from {}: {}. {}",
                    url.getHost(),
                    describe(Refusal.unwrap(failure)),
                    keys == null ? "Its logins are unavailable until it can be" : "The last good keys stay in use");
        } else if (failure == null && failing) {
            LOG.info("Fetched the key set from {} again", url.getHost());
        }
        failing = failure != null;
        if (fetched != null) {
            keys = fetched;
        }
        pending = null;
        earliestFetch = time.millis() + PAUSE_MILLIS;
        alarm = time.after(REFRESH_MILLIS, this::refresh);
    }

    private static String describe(Throwable failure) {
        if (failure instanceof CancellationException) {
            return "no answer within " + TIMEOUT_MILLIS / 1000 + " seconds";
        }
        return failure instanceof ConnectException ? "cannot connect" : String.valueOf(failure.getMessage());
    }
}
