package dev.parlour.server.web;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.QueueList;
import dev.parlour.protocol.Replay;
import dev.parlour.server.address.Address;
import dev.parlour.server.host.RoomCodes;
import dev.parlour.server.room.Refusal;
import dev.parlour.server.store.Records;
import dev.parlour.server.venue.Readiness;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Every route. A future that fails with a {@link Refusal} is an answer too. */
public final class Routes {
    static final String NO_REPLAY = "No finished game has that code.";
    private static final Reply NOTHING_HERE = Reply.notFound("There is nothing at this address.");

    private final Catalog catalog;
    private final Records records;
    private final Supplier<QueueList> queue;
    private final Projector projector;
    private final LongReplays longReplays;
    private final SchemaDocument schema;
    private final Site site;
    private final Supplier<Readiness> readiness;
    private final Backstage backstage;

    public Routes(
            Catalog catalog,
            Records records,
            Supplier<QueueList> queue,
            Projector projector,
            SchemaDocument schema,
            Supplier<Readiness> readiness,
            Backstage backstage) {
        this.catalog = catalog;
        this.records = records;
        this.queue = queue;
        this.projector = projector;
        this.longReplays = new LongReplays(projector.queue());
        this.schema = schema;
        this.site = new Site(catalog);
        this.readiness = readiness;
        this.backstage = backstage;
    }

    public CompletableFuture<Reply> answer(Request request, Address client) {
        List<String> path = request.path();
        if (path.size() > 1 && path.subList(0, 2).equals(List.of("api", "admin"))) {
            return backstage.admin().apply(request);
        }
        Query query = new Query(request.parameters());
        if (path.size() == 3 && path.get(0).equals("api")) {
            return item(path.get(1), path.get(2), query, client);
        }
        if (path.size() == 4 && path.equals(List.of("api", "replays", path.get(2), "frames"))) {
            return projector.frames(client, () -> record(path.get(2)), query.from());
        }
        return switch (String.join("/", path)) {
            case "healthz" -> completedFuture(Reply.text(200, "ok"));
            case "readyz" -> completedFuture(ready());
            case "api/games" ->
                completedFuture(
                        Reply.json(catalog.games().stream().map(Rules::info).toList()));
            case "metrics" -> backstage.metrics().get();
            case "api/schema" -> schema.get();
            case "api/queue" -> completedFuture(Reply.json(queue.get()));
            case "api/rooms" ->
                records.rooms(query.text("game").map(game -> rules(game).id()).orElse(null), query.page())
                        .thenApply(Reply::json);
            default -> completedFuture(path.indexOf("api") == 0 ? NOTHING_HERE : site.get(request));
        };
    }

    /** Gives the answer to a request for a WebSocket, if the client should try another node. */
    public Optional<Reply> webSocketRefusal() {
        Readiness now = readiness.get();
        return Optional.ofNullable(now.takesPlayers() ? null : now.problem())
                .map(problem -> Reply.problem(new Refusal(ErrorCode.UNAVAILABLE, problem)));
    }

    private Reply ready() {
        String problem = readiness.get().problem();
        return problem == null ? Reply.text(200, "ready") : Reply.text(503, problem);
    }

    private CompletableFuture<Reply> item(String collection, String name, Query query, Address client) {
        return switch (collection) {
            case "games" -> completedFuture(describe(rules(name), query));
            case "leaderboard" ->
                records.leaderboard(rules(name).id(), query.page()).thenApply(Reply::json);
            case "players" ->
                records.profile(name, query.page())
                        .thenApply(found -> orElse(found, "No registered player has that name."));
            case "rooms" ->
                RoomCodes.read(name)
                        .map(records::room)
                        .orElse(completedFuture(Optional.empty()))
                        .thenApply(found -> orElse(found, "No room has that code."));
            case "replays" -> replay(name, client);
            default -> completedFuture(NOTHING_HERE);
        };
    }

    private static Reply describe(Rules rules, Query query) {
        try {
            return Reply.json(rules.describe(rules.typedOptions(query.texts())));
        } catch (BadJsonException e) {
            throw new Refusal(ErrorCode.BAD_OPTIONS, e.getMessage());
        }
    }

    /** Answers {@code CODE} with the record, and {@code CODE.extension} with the game's own format. */
    private CompletableFuture<Reply> replay(String name, Address client) {
        String[] parts = name.split("\\.", 2);
        Function<Replay, Reply> format = parts.length == 2 ? replay -> export(replay, parts[1]) : Reply::json;
        return RoomCodes.read(parts[0])
                .map(records::isLong)
                .orElse(completedFuture(false))
                .thenCompose(isLong -> {
                    if (!isLong) {
                        return record(parts[0])
                                .thenApply(found -> found.map(format).orElseGet(() -> Reply.notFound(NO_REPLAY)));
                    }
                    return parts.length == 2
                            ? longReplays.answer(client, () -> record(parts[0]), format)
                            : longReplays.download(client, () -> record(parts[0]));
                });
    }

    private CompletableFuture<Optional<Replay>> record(String code) {
        return RoomCodes.read(code).map(records::replay).orElse(completedFuture(Optional.empty()));
    }

    private Reply export(Replay replay, String extension) {
        return catalog.find(replay.game(), replay.version())
                .flatMap(Rules::export)
                .filter(format -> format.extension().equalsIgnoreCase(extension))
                .map(format -> new Reply(200, format.mediaType() + "; charset=utf-8", format.export(replay)))
                .orElseGet(() -> Reply.notFound("Games of " + replay.game() + " are not kept in that format."));
    }

    private Rules rules(String game) {
        return catalog.find(game).orElseThrow(() -> Refusal.unknownGame(catalog));
    }

    private static Reply orElse(Optional<?> found, String absence) {
        return found.map(Reply::json).orElseGet(() -> Reply.notFound(absence));
    }
}
