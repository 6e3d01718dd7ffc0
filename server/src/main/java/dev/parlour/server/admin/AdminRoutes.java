package dev.parlour.server.admin;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlour.server.web.Query;
import dev.parlour.server.web.Reply;
import dev.parlour.server.web.Request;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The routes under {@code /api/admin}: lists are GETs, and changes are POSTs. */
public final class AdminRoutes implements Function<Request, CompletableFuture<Reply>> {

    private final @Nullable AdminToken token;
    private final Steward steward;
    private final Executor pool;

    /** With no token, every request is turned away. The pool's threads wait for the store. */
    public AdminRoutes(@Nullable AdminToken token, Steward steward, Executor pool) {
        this.token = token;
        this.steward = steward;
        this.pool = pool;
    }

    @Override
    public CompletableFuture<Reply> apply(Request request) {
        if (token == null) {
            return completedFuture(Reply.problem(
                    404, "not_found", "This server has no admin token. Start it with --admin-token-file."));
        }
        if (!token.admits(request.authorization())) {
            return completedFuture(Reply.problem(401, "bad_token", "That is not this server's admin token.")
                    .with("www-authenticate", "Bearer"));
        }
        return CompletableFuture.supplyAsync(() -> route(request), pool);
    }

    private Reply route(Request request) {
        Query query = new Query(request.parameters());
        String target = query.text("target").orElse("");
        return switch (request.method() + " " + String.join("/", request.path())) {
            case "GET api/admin/rooms" -> Reply.json(steward.rooms(query.page()));
            case "GET api/admin/players" -> Reply.json(steward.connected());
            case "GET api/admin/bans" -> Reply.json(steward.banned());
            case "GET api/admin/damaged" -> Reply.json(steward.repairs().list(query.page()));
            case "POST api/admin/restore" -> Reply.json(steward.repairs().restore(target));
            case "POST api/admin/end" -> Reply.json(steward.end(target));
            case "POST api/admin/ban" -> Reply.json(steward.ban(target));
            case "POST api/admin/unban" -> Reply.json(steward.unban(target));
            case "POST api/admin/reset-password" -> Reply.json(steward.resetPassword(target));
            case "POST api/admin/delete" -> Reply.json(steward.delete(target));
            case "POST api/admin/backup" -> Reply.json(steward.backups().begin(pool));
            case "GET api/admin/backup" -> Reply.json(steward.backups().status(target));
            case "GET api/admin/backup/part" ->
                new Reply(
                        200,
                        Map.of("content-type", "application/octet-stream"),
                        steward.backups().part(target, query.text("from").orElse("0")));
            default ->
                Reply.problem(404, "not_found", "There is no such command. Lists are GETs, and changes are POSTs.");
        };
    }
}
