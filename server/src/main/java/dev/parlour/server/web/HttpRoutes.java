package dev.parlour.server.web;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.QueueList;
import dev.parlour.protocol.Replay;
import dev.parlour.server.address.Address;
import dev.parlour.server.deployment.Readiness;
import dev.parlour.server.host.RoomCodes;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.store.PublicQueries;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Dispatches HTTP requests. A future that fails with a {@link Refusal} becomes an error response. */
public final class HttpRoutes {

    private static final WebResponse NOTHING_HERE = WebResponse.notFound("There is nothing at this address.");

    private final Catalog catalog;
    private final PublicQueries queries;
    private final Supplier<QueueList> queue;
    private final ReplayService replays;
    private final SchemaDocument schema;
    private final StaticFiles staticFiles;
    private final Supplier<Readiness> readiness;
    private final Function<WebRequest, CompletableFuture<WebResponse>> operatorRoutes;

    public HttpRoutes(
            Catalog catalog,
            PublicQueries queries,
            Supplier<QueueList> queue,
            ReplayService replays,
            SchemaDocument schema,
            Supplier<Readiness> readiness,
            Function<WebRequest, CompletableFuture<WebResponse>> operatorRoutes) {
        this.catalog = catalog;
        this.queries = queries;
        this.queue = queue;
        this.replays = replays;
        this.schema = schema;
        this.staticFiles = new StaticFiles(catalog);
        this.readiness = readiness;
        this.operatorRoutes = operatorRoutes;
    }

    public CompletableFuture<WebResponse> answer(WebRequest request, Address client) {
        List<String> path = request.path();
        if (path.size() > 1 && path.subList(0, 2).equals(List.of("api", "admin"))) {
            return operatorRoutes.apply(request);
        }
        if (!request.method().equals("GET")) {
            return completedFuture(WebResponse.problem(405, "method_not_allowed", "Only GET is served here.")
                    .with("allow", "GET, HEAD"));
        }
        QueryString query = request.query();
        if (path.size() == 3 && path.get(0).equals("api")) {
            return item(path.get(1), path.get(2), query, client);
        }
        if (path.size() == 4 && path.equals(List.of("api", "replays", path.get(2), "frames"))) {
            return replays.frames(client, path.get(2), () -> record(path.get(2)), query.from());
        }
        return switch (String.join("/", path)) {
            case "healthz" -> completedFuture(WebResponse.text(200, "ok"));
            case "ws" ->
                completedFuture(WebResponse.problem(426, "upgrade_required", "Open this address as a WebSocket."));
            case "readyz" -> completedFuture(ready());
            case "api/games" ->
                completedFuture(WebResponse.json(
                        catalog.games().stream().map(Rules::info).toList()));
            case "metrics" -> operatorRoutes.apply(request);
            case "api/schema" -> schema.get();
            case "api/queue" -> completedFuture(WebResponse.json(queue.get()));
            case "api/rooms" ->
                queries.rooms(query.text("game").map(game -> rules(game).id()).orElse(null), query.page())
                        .thenApply(WebResponse::json);
            default -> completedFuture(path.indexOf("api") == 0 ? NOTHING_HERE : staticFiles.get(request));
        };
    }

    /** Returns an error response if this node takes no WebSockets now, so that the client tries another. */
    public Optional<WebResponse> webSocketRefusal() {
        Readiness now = readiness.get();
        return Optional.ofNullable(now.takesPlayers() ? null : now.problem())
                .map(problem -> WebResponse.problem(new Refusal(ErrorCode.UNAVAILABLE, problem)));
    }

    private WebResponse ready() {
        String problem = readiness.get().problem();
        return problem == null ? WebResponse.text(200, "ready") : WebResponse.text(503, problem);
    }

    private CompletableFuture<WebResponse> item(String collection, String name, QueryString query, Address client) {
        return switch (collection) {
            case "games" -> completedFuture(describe(rules(name), query));
            case "leaderboard" ->
                queries.leaderboard(rules(name).id(), query.page()).thenApply(WebResponse::json);
            case "players" ->
                queries.profile(name, query.page())
                        .thenApply(found -> orElse(found, "No registered player has that name."));
            case "rooms" ->
                RoomCodes.read(name)
                        .map(queries::room)
                        .orElse(completedFuture(Optional.empty()))
                        .thenApply(found -> orElse(found, "No room has that code."));
            case "replays" -> replay(name, client);
            default -> completedFuture(NOTHING_HERE);
        };
    }

    private static WebResponse describe(Rules rules, QueryString query) {
        try {
            return WebResponse.json(rules.describe(rules.typedOptions(query.texts())));
        } catch (BadJsonException e) {
            throw new Refusal(ErrorCode.BAD_OPTIONS, e.getMessage());
        }
    }

    /** Answers {@code CODE} with the record, and {@code CODE.extension} with the game's own format. */
    private CompletableFuture<WebResponse> replay(String name, Address client) {
        String[] parts = name.split("\\.", 2);
        Function<Replay, WebResponse> format =
                parts.length == 2 ? replay -> export(replay, parts[1]) : WebResponse::json;
        Function<Replay, WebResponse> longFormat =
                parts.length == 2 ? format : replay -> replays.download(client, replay);
        return RoomCodes.read(parts[0])
                .map(queries::isLong)
                .orElse(completedFuture(false))
                .thenCompose(isLong -> isLong
                        ? replays.answer(client, () -> record(parts[0]), longFormat)
                        : record(parts[0]).thenApply(found -> found.map(format).orElseGet(ReplayService::notFound)));
    }

    private CompletableFuture<Optional<Replay>> record(String code) {
        return RoomCodes.read(code).map(queries::replay).orElse(completedFuture(Optional.empty()));
    }

    private WebResponse export(Replay replay, String extension) {
        return catalog.find(replay.game(), replay.version())
                .flatMap(Rules::export)
                .filter(format -> format.extension().equalsIgnoreCase(extension))
                .map(format -> new WebResponse(200, format.mediaType() + "; charset=utf-8", format.export(replay)))
                .orElseGet(() -> WebResponse.notFound("Games of " + replay.game() + " are not kept in that format."));
    }

    private Rules rules(String game) {
        return catalog.find(game).orElseThrow(() -> Refusal.unknownGame(catalog));
    }

    private static WebResponse orElse(Optional<?> found, String message) {
        return found.map(WebResponse::json).orElseGet(() -> WebResponse.notFound(message));
    }
}
