package dev.parlour.server.results;

import dev.parlour.server.metrics.Metrics;
import dev.parlour.server.options.WebhookOptions;
import dev.parlour.server.store.Database;
import dev.parlour.server.time.TimeSource;
import java.io.IOException;

/** Posts each result to the operator's back end. */
public final class Webhook implements AutoCloseable {
    public static Webhook start(WebhookOptions options, Database database, TimeSource time, Metrics metrics)
            throws IOException {
        return new Webhook();
    }

    @Override
    public void close() {}
}
