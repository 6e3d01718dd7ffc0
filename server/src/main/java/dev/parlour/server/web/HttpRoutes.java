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
import dev.parlour.server.director.Tournaments;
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
    private final TournamentRoutes tournaments;
    private final Supplier<QueueList> queue;
    private final ReplayService replays;
    private final SchemaDocument schema;
    private final StaticFiles staticFiles;
    private final Supplier<Readiness> readiness;
    private final Function<WebRequest, CompletableFuture<WebResponse>> operatorRoutes;

    public HttpRoutes(
            Catalog catalog,
            PublicQueries queries,
            Tournaments tournaments,
            Supplier<QueueList> queue,
            ReplayService replays,
            SchemaDocument schema,
            Supplier<Readiness> readiness,
            Function<WebRequest, CompletableFuture<WebResponse>> operatorRoutes) {
        this.catalog = catalog;
        this.queries = queries;
        this.tournaments = new TournamentRoutes(tournaments, catalog, queries, replays);
        this.queue = queue;
        this.replays = replays;
        this.schema = schema;
        this.staticFiles = new StaticFiles(catalog);
        this.readiness = readiness;
        this.operatorRoutes = operatorRoutes;
    }

    public CompletableFuture<WebResponse> answer(WebRequest request, Address client) {
        List<String> path = request.path();
        boolean admin = path.size() > 1 && path.subList(0, 2).equals(List.of("api", "admin"));
        List<String> methods = admin ? AdminRoute.methodsAt(path) : List.of("GET");
        if (!methods.isEmpty() && !methods.contains(request.method())) {
            return completedFuture(wrongMethod(methods));
        }
        if (admin) {
            return operatorRoutes.apply(request);
        }
        return Route.find(PublicRoute.values(), request)
                .map(route -> answer(route, request, client))
                .orElseGet(() -> completedFuture(path.indexOf("api") == 0 ? NOTHING_HERE : staticFiles.get(request)));
    }

    private CompletableFuture<WebResponse> answer(PublicRoute route, WebRequest request, Address client) {
        QueryString query = request.query();

        // A route with a parameter in its path has it in the third segment.
        String name = request.path().size() > 2 ? request.path().get(2) : "";
        return switch (route) {
            case LIST_GAMES ->
                completedFuture(WebResponse.json(
                        catalog.games().stream().map(Rules::info).toList()));
            case DESCRIBE_GAME -> completedFuture(describe(rules(name), query));
            case LIST_ROOMS ->
                queries.rooms(query.text("game").map(game -> rules(game).id()).orElse(null), query.page())
                        .thenApply(WebResponse::json);
            case GET_ROOM ->
                RoomCodes.read(name)
                        .map(queries::room)
                        .orElse(completedFuture(Optional.empty()))
                        .thenApply(found -> orElse(found, "No room has that code."));
            case GET_QUEUE -> completedFuture(WebResponse.json(queue.get()));
            case GET_LEADERBOARD ->
                queries.leaderboard(rules(name).id(), query.page()).thenApply(WebResponse::json);
            case GET_PLAYER ->
                queries.profile(name, query.page())
                        .thenApply(found -> orElse(found, "No registered player has that name."));
            case GET_REPLAY, EXPORT_REPLAY -> replay(name, client);
            case GET_FRAMES -> replays.frames(client, name, () -> record(name), query.from());
            case LIST_TOURNAMENTS -> tournaments.list(query);
            case GET_TOURNAMENT, EXPORT_TOURNAMENT -> tournaments.get(name, client);
            case GET_SCHEMA -> schema.wireSchema();
            case GET_OPEN_API -> schema.openApi();
            case CHECK_HEALTH -> completedFuture(WebResponse.text(200, "ok"));
            case CHECK_READINESS -> completedFuture(ready());
            case GET_METRICS -> operatorRoutes.apply(request);
            case OPEN_WEB_SOCKET ->
                completedFuture(WebResponse.problem(426, "upgrade_required", "Open this address as a WebSocket."));
        };
    }

    private static WebResponse wrongMethod(List<String> methods) {
        return WebResponse.problem(
                        405, "method_not_allowed", "Only " + String.join(" or ", methods) + " is served here.")
                .with("allow", String.join(", ", methods).replace("GET", "GET, HEAD"));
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
