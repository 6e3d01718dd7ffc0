package dev.parlour.server.web;

import static dev.parlour.server.schema.Operation.get;
import static dev.parlour.server.schema.Operation.post;
import static dev.parlour.server.schema.Parameter.number;
import static dev.parlour.server.schema.Parameter.optional;
import static dev.parlour.server.schema.Parameter.required;
import static dev.parlour.server.web.QueryString.PAGE;
import static dev.parlour.server.web.QueryString.SIZE;

import dev.parlour.protocol.Admin;
import dev.parlour.protocol.Results;
import dev.parlour.server.schema.Operation;
import dev.parlour.server.schema.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The routes that need the admin token: lists are GETs, and changes are POSTs. The admin package answers them. */
@SuppressWarnings("ImmutableEnumChecker") // An operation's lists are unmodifiable.
public enum AdminRoute implements Route {
    LIST_ALL_ROOMS(get("/api/admin/rooms", "List all rooms that are waiting or playing, oldest first", PAGE, SIZE)
            .gives(Admin.Rooms.class)
            .fails(400, QueryString.OUT_OF_RANGE)),
    CREATE_MATCH(post("/api/admin/rooms", "Create a match whose seats are kept for its players")
            .takes(Admin.NewMatch.class)
            .gives(Admin.CreatedMatch.class)
            .fails(
                    400,
                    "`bad_message`, `bad_options`, `bad_name` or `banned`. The message names the cause and the player.")
            .fails(404, "`unknown_game`")
            .fails(409, "`key_reused`: the `key` has been used for other terms or players.")
            .fails(413, "`too_large`: the body has over " + WebRequest.LARGEST_BODY + " bytes.")),
    LIST_RESULTS(get(
                    "/api/admin/results",
                    "Read the feed of finished games, which has each once",
                    optional(
                            "after",
                            "The `next` of an earlier answer. Without it, the feed starts from the first game."),
                    number("size", "The most results to give.", new Parameter.Range(1, 100, 100)))
            .gives(Results.class)
            .fails(400, "`bad_message`: `after` is no cursor, or `size` is out of range.")
            .fails(409, "`unknown_cursor`: `after` is from another database, or from before a backup was restored.")),
    LIST_CONNECTED(
            get("/api/admin/players", "List the players who are connected").gives(Admin.Players.class)),
    LIST_BANNED(get("/api/admin/bans", "List the players who are banned").gives(Admin.Players.class)),
    LIST_DAMAGED(get("/api/admin/damaged", "List the rooms that cannot be run", PAGE, SIZE)
            .gives(Admin.DamagedRooms.class)
            .fails(400, QueryString.OUT_OF_RANGE)),
    RESTORE_ROOM(onRoom("/api/admin/restore", "Bring back a room that was set aside")
            .fails(400, "`no_such_room`: no damaged room has that code. `bad_message`: it still cannot be run.")),
    END_ROOM(onRoom("/api/admin/end", "End a room's game").fails(400, "`no_such_room`")),
    BAN_PLAYER(onPlayer("/api/admin/ban", "Ban a player")),
    UNBAN_PLAYER(onPlayer("/api/admin/unban", "Lift a player's ban")),
    RESET_PASSWORD(onPlayer("/api/admin/reset-password", "Give an account a new password, which the answer holds")),
    DELETE_PLAYER(onPlayer("/api/admin/delete", "Delete a player, and take the name out of past games")),
    BEGIN_BACKUP(post("/api/admin/backup", "Begin a backup")
            .gives(Admin.Backup.class)
            .fails(503, "`unavailable`: another backup is being made.")),
    GET_BACKUP(get("/api/admin/backup", "Wait up to a second for a backup, which has a size once it is made", backup())
            .gives(Admin.Backup.class)
            .fails(400, "`bad_message`: the backup is gone, or the server runs with `--memory`.")),
    GET_BACKUP_PART(get(
                    "/api/admin/backup/part",
                    "Download a part of a backup; reading the last part discards it",
                    backup(),
                    number("from", "The offset in bytes.", new Parameter.Range(0, (1L << 53) - 1, 0)))
            .gives(200, "application/octet-stream", "Up to 1 MiB.")
            .fails(400, "`bad_message`: the backup is gone or unfinished, or ends before that offset."));

    private final Operation operation;

    AdminRoute(Operation operation) {
        this.operation = operation;
    }

    /** Gives the route that has a request's method and path. */
    public static Optional<AdminRoute> of(WebRequest request) {
        return Route.find(values(), request);
    }

    /** Gives the methods that a path has, which are none if it is unknown. */
    static List<String> methodsAt(List<String> path) {
        return Arrays.stream(values())
                .filter(route -> route.hasPath(path))
                .map(route -> route.operation.method())
                .sorted()
                .toList();
    }

    @Override
    public Operation operation() {
        return operation;
    }

    private static Operation onRoom(String path, String summary) {
        return post(path, summary, required("target", "The room's code.")).gives(Admin.Done.class);
    }

    private static Operation onPlayer(String path, String summary) {
        return post(path, summary, required("target", "An account's name, or any player's id."))
                .gives(Admin.Done.class)
                .fails(400, "`bad_name`: there is no such player, or this cannot be done to them.");
    }

    private static Parameter backup() {
        return required("target", "The backup's `id`.");
    }
}
