package dev.parlour.server.admin;

import static dev.parlour.server.web.WebResponse.json;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlour.server.web.QueryString;
import dev.parlour.server.web.WebRequest;
import dev.parlour.server.web.WebResponse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The routes under {@code /api/admin}: lists are GETs, and changes are POSTs. */
public final class AdminRoutes {

    private final @Nullable AdminToken token;
    private final AdminService service;
    private final Executor pool;

    /** With no token, every request is refused. The pool's threads block on the store. */
    public AdminRoutes(@Nullable AdminToken token, AdminService service, Executor pool) {
        this.token = token;
        this.service = service;
        this.pool = pool;
    }

    public CompletableFuture<WebResponse> answer(WebRequest request) {
        if (token == null) {
            return completedFuture(
                    WebResponse.notFound("This server has no admin token. Start it with --admin-token-file."));
        }
        if (!token.matches(request.authorization())) {
            return completedFuture(WebResponse.problem(401, "bad_token", "That is not this server's admin token.")
                    .with("www-authenticate", "Bearer"));
        }
        return CompletableFuture.supplyAsync(() -> route(request), pool);
    }

    private WebResponse route(WebRequest request) {
        QueryString query = request.query();
        String target = query.text("target").orElse("");
        return switch (request.method() + " " + String.join("/", request.path())) {
            case "GET api/admin/rooms" -> json(service.rooms(query.page()));
            case "POST api/admin/rooms" -> service.matches.answer(request.body());
            case "GET api/admin/players" -> json(service.connected());
            case "GET api/admin/bans" -> json(service.banned());
            case "GET api/admin/damaged" -> json(service.repairs.list(query.page()));
            case "GET api/admin/results" -> service.results.answer(query);
            case "POST api/admin/restore" -> json(service.repairs.restore(target));
            case "POST api/admin/end" -> json(service.end(target));
            case "POST api/admin/ban" -> json(service.ban(target));
            case "POST api/admin/unban" -> json(service.unban(target));
            case "POST api/admin/reset-password" -> json(service.resetPassword(target));
            case "POST api/admin/delete" -> json(service.delete(target));
            case "POST api/admin/backup" -> json(service.backups.begin(pool));
            case "GET api/admin/backup" -> json(service.backups.status(target));
            case "GET api/admin/backup/part" ->
                new WebResponse(
                        200,
                        "application/octet-stream",
                        service.backups.part(target, query.text("from").orElse("0")));
            default -> WebResponse.notFound("There is no such command. Lists are GETs, and changes are POSTs.");
        };
    }
}
