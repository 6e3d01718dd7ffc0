package dev.parlour.server.admin;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlour.server.web.QueryString;
import dev.parlour.server.web.WebRequest;
import dev.parlour.server.web.WebResponse;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The routes under {@code /api/admin}: lists are GETs, and changes are POSTs. */
public final class AdminRoutes implements Function<WebRequest, CompletableFuture<WebResponse>> {

    private final @Nullable AdminToken token;
    private final AdminService adminService;
    private final Executor pool;

    /** With no token, every request is turned away. The pool's threads wait for the store. */
    public AdminRoutes(@Nullable AdminToken token, AdminService adminService, Executor pool) {
        this.token = token;
        this.adminService = adminService;
        this.pool = pool;
    }

    @Override
    public CompletableFuture<WebResponse> apply(WebRequest request) {
        if (token == null) {
            return completedFuture(WebResponse.problem(
                    404, "not_found", "This server has no admin token. Start it with --admin-token-file."));
        }
        if (!token.matches(request.authorization())) {
            return completedFuture(WebResponse.problem(401, "bad_token", "That is not this server's admin token.")
                    .with("www-authenticate", "Bearer"));
        }
        return CompletableFuture.supplyAsync(() -> route(request), pool);
    }

    private WebResponse route(WebRequest request) {
        QueryString query = new QueryString(request.parameters());
        String target = query.text("target").orElse("");
        return switch (request.method() + " " + String.join("/", request.path())) {
            case "GET api/admin/rooms" -> WebResponse.json(adminService.rooms(query.page()));
            case "GET api/admin/players" -> WebResponse.json(adminService.connected());
            case "GET api/admin/bans" -> WebResponse.json(adminService.banned());
            case "GET api/admin/damaged" ->
                WebResponse.json(adminService.repairs().list(query.page()));
            case "POST api/admin/restore" ->
                WebResponse.json(adminService.repairs().restore(target));
            case "POST api/admin/end" -> WebResponse.json(adminService.end(target));
            case "POST api/admin/ban" -> WebResponse.json(adminService.ban(target));
            case "POST api/admin/unban" -> WebResponse.json(adminService.unban(target));
            case "POST api/admin/reset-password" -> WebResponse.json(adminService.resetPassword(target));
            case "POST api/admin/delete" -> WebResponse.json(adminService.delete(target));
            case "POST api/admin/backup" ->
                WebResponse.json(adminService.backups().begin(pool));
            case "GET api/admin/backup" ->
                WebResponse.json(adminService.backups().status(target));
            case "GET api/admin/backup/part" ->
                new WebResponse(
                        200,
                        Map.of("content-type", "application/octet-stream"),
                        adminService.backups().part(target, query.text("from").orElse("0")));
            default ->
                WebResponse.problem(
                        404, "not_found", "There is no such command. Lists are GETs, and changes are POSTs.");
        };
    }
}
