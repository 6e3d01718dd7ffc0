package dev.parlour.server.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Results.GameResult;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.time.TimeSource;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Makes single attempts to post a signed result. It follows no redirect, and keeps nothing of an answer's body. */
final class WebhookClient {
    static final long TIMEOUT_MILLIS = 15_000;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Set<Runnable> cancellations = ConcurrentHashMap.newKeySet();
    private final URI url;
    private final WebhookSigner signer;
    private final TimeSource time;

    WebhookClient(URI url, WebhookSigner signer, TimeSource time) {
        this.url = url;
        this.signer = signer;
        this.time = time;
    }

    /** Names the receiver for the log. The rest of its URL may be secret. */
    String receiver() {
        return url.getHost() + (url.getPort() < 0 ? "" : ":" + url.getPort());
    }

    /** Completes with the reason why the receiver did not accept the result, or with nothing if it did. */
    CompletableFuture<Optional<String>> post(GameResult result) {
        AtomicInteger status = new AtomicInteger();
        CompletableFuture<HttpResponse<Void>> exchange = http.sendAsync(request(result), head -> {
            status.set(head.statusCode());
            return HttpResponse.BodySubscribers.discarding();
        });
        Runnable cancel = () -> exchange.cancel(true);
        cancellations.add(cancel);
        // The request's own timeout would not cover a body that never ends.
        TimeSource.Alarm timeout = time.after(TIMEOUT_MILLIS, cancel);
        return exchange.handle((response, failure) -> {
            timeout.cancel();
            cancellations.remove(cancel);
            return status.get() / 100 == 2 ? Optional.empty() : Optional.of(describe(status.get(), failure));
        });
    }

    /** Drops the attempts that are under way. */
    void cancelAll() {
        cancellations.forEach(Runnable::run);
    }

    private HttpRequest request(GameResult result) {
        // A room's code alone would not do: after a backup is restored, a room may end again with another result.
        String id = "result_" + result.room() + "_" + result.ended();
        long seconds = time.date() / 1_000;
        String body = Codec.write(result);
        HttpRequest.Builder request = HttpRequest.newBuilder(url)
                .header("content-type", "application/json")
                .header("user-agent", "Parlour")
                .header("webhook-id", id)
                .header("webhook-timestamp", Long.toString(seconds))
                .header("webhook-signature", signer.sign(id, seconds, body))
                .POST(HttpRequest.BodyPublishers.ofString(body));
        if (url.getUserInfo() != null) {
            byte[] credentials = url.getUserInfo().getBytes(UTF_8);
            request.header("authorization", "Basic " + Base64.getEncoder().encodeToString(credentials));
        }
        return request.build();
    }

    /** An exception's own message is left out, since it may quote the URL or whatever the receiver sent. */
    private static String describe(int status, @Nullable Throwable failure) {
        if (status != 0 || failure == null) {
            return "it answered " + status + (status / 100 == 3 ? ", and redirects are not followed" : "");
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof CancellationException) {
                return "no answer in " + TIMEOUT_MILLIS / 1_000 + " s";
            } else if (cause instanceof UnresolvedAddressException) {
                return "its host name is unknown";
            } else if (cause instanceof SSLException) {
                return "TLS failed; check its certificate";
            }
        }
        return Refusal.unwrap(failure) instanceof ConnectException ? "cannot connect" : "it gave no HTTP answer";
    }
}
