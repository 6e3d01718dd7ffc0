package dev.parlour.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.match.GameCatalog;
import dev.parlour.server.schema.WireSchema;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The answer of {@code /api/schema}, made once, at the first request, so that a start does not pay for it. */
public final class SchemaDocument {
    private final GameCatalog catalog;
    private final Executor pool;
    private @Nullable CompletableFuture<byte[]> text;

    public SchemaDocument(GameCatalog catalog, Executor pool) {
        this.catalog = catalog;
        this.pool = pool;
    }

    synchronized CompletableFuture<WebResponse> get() {
        if (text == null) {
            text = CompletableFuture.supplyAsync(() -> WireSchema.of(catalog).getBytes(UTF_8), pool);
        }
        return text.thenApply(body -> new WebResponse(200, "application/json", body));
    }
}
