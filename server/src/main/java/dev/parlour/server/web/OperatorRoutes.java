package dev.parlour.server.web;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** The routes that are for the operator: {@code /metrics}, and all under {@code /api/admin}. */
public record OperatorRoutes(
        Supplier<CompletableFuture<WebResponse>> metrics, Function<WebRequest, CompletableFuture<WebResponse>> admin) {}
