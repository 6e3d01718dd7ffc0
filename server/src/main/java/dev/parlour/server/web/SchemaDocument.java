package dev.parlour.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.match.Catalog;
import dev.parlour.server.schema.WireSchema;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The body of {@code /api/schema}. It is generated at the first request, so that it does not slow the start. */
public final class SchemaDocument {
    private final Catalog catalog;
    private final Executor pool;
    private @Nullable CompletableFuture<byte[]> text;

    public SchemaDocument(Catalog catalog, Executor pool) {
        this.catalog = catalog;
        this.pool = pool;
    }

    synchronized CompletableFuture<WebResponse> get() {
        if (text == null) {
            text = CompletableFuture.supplyAsync(() -> WireSchema.of(catalog).getBytes(UTF_8), pool);
        }
        return text.thenApply(body -> new WebResponse(200, "application/json", ByteBuffer.wrap(body)));
    }
}
