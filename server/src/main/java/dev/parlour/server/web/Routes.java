package dev.parlour.server.web;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Every GET route. */
public final class Routes {
    private final Catalog catalog;

    public Routes(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Answers a path, given as its decoded segments. */
    public CompletableFuture<Reply> get(List<String> path, Map<String, List<String>> query) {
        return completedFuture(
                switch (String.join("/", path)) {
                    case "" ->
                        Reply.text(
                                200,
                                "This is a Parlour server. Its WebSocket is at /ws, and /api/games lists its games.");
                    case "healthz" -> Reply.text(200, "ok");
                    case "api/games" ->
                        Reply.json(catalog.games().stream().map(Rules::info).toList());
                    default -> Reply.problem(404, "not_found", "There is nothing at this address.");
                });
    }
}
