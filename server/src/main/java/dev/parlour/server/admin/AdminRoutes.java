package dev.parlour.server.admin;

import static dev.parlour.server.web.WebResponse.json;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlour.server.web.AdminRoute;
import dev.parlour.server.web.QueryString;
import dev.parlour.server.web.WebRequest;
import dev.parlour.server.web.WebResponse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Checks the admin token, and answers each {@link AdminRoute}. */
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
        return AdminRoute.of(request)
                .map(route -> CompletableFuture.supplyAsync(() -> answer(route, request), pool))
                .orElseGet(() -> completedFuture(WebResponse.notFound("There is no such command.")));
    }

    private WebResponse answer(AdminRoute route, WebRequest request) {
        QueryString query = request.query();
        String target = query.text("target").orElse("");
        return switch (route) {
            case LIST_ALL_ROOMS -> json(service.rooms(query.page()));
            case CREATE_MATCH -> service.matches.answer(request.body());
            case LIST_CONNECTED -> json(service.connected());
            case LIST_BANNED -> json(service.banned());
            case LIST_DAMAGED -> json(service.repairs.list(query.page()));
            case LIST_RESULTS -> service.results.answer(query);
            case RESTORE_ROOM -> json(service.repairs.restore(target));
            case END_ROOM -> json(service.end(target));
            case BAN_PLAYER -> json(service.ban(target));
            case UNBAN_PLAYER -> json(service.unban(target));
            case RESET_PASSWORD -> json(service.resetPassword(target));
            case DELETE_PLAYER -> json(service.delete(target));
            case BEGIN_BACKUP -> json(service.backups.begin(pool));
            case GET_BACKUP -> json(service.backups.status(target));
            case GET_BACKUP_PART ->
                new WebResponse(
                        200,
                        "application/octet-stream",
                        service.backups.part(target, query.text("from").orElse("0")));
        };
    }
}
