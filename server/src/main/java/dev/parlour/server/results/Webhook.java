package dev.parlour.server.results;

import dev.parlour.server.metrics.Metrics;
import dev.parlour.server.options.WebhookOptions;
import dev.parlour.server.store.Database;
import dev.parlour.server.store.WebhookOutbox;
import dev.parlour.server.time.TimeSource;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.CompletionException;

/** Posts each result to the operator's back end, at least once. */
public final class Webhook implements AutoCloseable {
    /** The dispatcher is only ever late to stop while the store hangs. */
    private static final long STOP_MILLIS = 2_000;

    private final Runnable stop;

    private Webhook(Runnable stop) {
        this.stop = stop;
    }

    /**
     * Starts to post results, if the options ask for that.
     *
     * @throws IOException with one line of advice
     */
    public static Webhook start(WebhookOptions options, Database database, TimeSource time, Metrics metrics)
            throws IOException {
        Optional<URI> url = options.url();
        if (url.isEmpty() || options.secretFile == null) {
            return new Webhook(() -> {});
        }
        WebhookClient client = new WebhookClient(url.get(), new WebhookSigner(options.secretFile), time);
        WebhookOutbox outbox = new WebhookOutbox(database);
        try {
            outbox.enable().join();
        } catch (CompletionException e) {
            throw new IOException("Cannot turn the webhook on, because the store takes no writes. Start again.", e);
        }
        metrics.gauge(
                "parlour.webhook.backlog",
                "Results that the webhook's receiver has not yet accepted",
                () -> outbox.backlog()
                        .handle((count, failure) -> failure == null ? count.doubleValue() : Double.NaN)
                        .join());

        WebhookDispatcher dispatcher = new WebhookDispatcher(outbox, client, time);
        outbox.onNewResult(dispatcher::wake);
        Thread thread = new Thread(dispatcher, "webhook");
        thread.setDaemon(true);
        thread.start();
        return new Webhook(() -> stop(dispatcher, thread));
    }

    @Override
    public void close() {
        stop.run();
    }

    private static void stop(WebhookDispatcher dispatcher, Thread thread) {
        dispatcher.stop();
        try {
            thread.join(STOP_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
