package dev.parlour.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.match.Catalog;
import dev.parlour.server.schema.OpenApi;
import dev.parlour.server.schema.Operation;
import dev.parlour.server.schema.WireSchema;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * The bodies of {@code /api/schema} and {@code /api/openapi.json}. Each is generated at its first request, so that it
 * does not slow the start.
 */
public final class SchemaDocument {
    private final Catalog catalog;
    private final Executor pool;
    private final Map<PublicRoute, CompletableFuture<byte[]>> texts = new EnumMap<>(PublicRoute.class);

    public SchemaDocument(Catalog catalog, Executor pool) {
        this.catalog = catalog;
        this.pool = pool;
    }

    CompletableFuture<WebResponse> wireSchema() {
        return cached(PublicRoute.GET_SCHEMA, () -> WireSchema.of(catalog));
    }

    CompletableFuture<WebResponse> openApi() {
        return cached(
                PublicRoute.GET_OPEN_API, () -> OpenApi.of(byId(PublicRoute.values()), byId(AdminRoute.values())));
    }

    private synchronized CompletableFuture<WebResponse> cached(PublicRoute route, Supplier<String> generator) {
        return texts.computeIfAbsent(
                        route,
                        absent -> CompletableFuture.supplyAsync(
                                () -> generator.get().getBytes(UTF_8), pool))
                .thenApply(body -> new WebResponse(200, Operation.JSON, ByteBuffer.wrap(body)));
    }

    private static Map<String, Operation> byId(Route[] routes) {
        Map<String, Operation> operations = new LinkedHashMap<>();
        for (Route route : routes) {
            operations.put(route.id(), route.operation());
        }
        return operations;
    }
}
