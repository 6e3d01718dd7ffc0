package dev.parlour.server.web;

import static dev.parlour.server.schema.Operation.get;
import static dev.parlour.server.schema.Parameter.optional;
import static dev.parlour.server.schema.Parameter.pairs;
import static dev.parlour.server.schema.Parameter.required;
import static dev.parlour.server.web.QueryString.FROM;
import static dev.parlour.server.web.QueryString.PAGE;
import static dev.parlour.server.web.QueryString.SIZE;

import dev.parlour.protocol.Description;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Leaderboard;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Profile;
import dev.parlour.protocol.QueueList;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.RoomList;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.TournamentList;
import dev.parlour.server.schema.Operation;
import dev.parlour.server.schema.Parameter;

/** The routes that need no token. {@link HttpRoutes} answers them. Of two that fit a path, the first wins. */
@SuppressWarnings("ImmutableEnumChecker") // An operation's lists are unmodifiable.
enum PublicRoute implements Route {
    LIST_GAMES(get("/api/games", "List the games, with their rules").gives(GameInfo[].class)),
    DESCRIBE_GAME(get(
                    "/api/games/{game}",
                    "Describe a game with one set of options",
                    game(),
                    pairs("options", "Any of the game's options, each as `NAME=VALUE`."))
            .gives(Description.class)
            .fails(400, "`bad_options`: the game does not take these options.")
            .fails(404, "`unknown_game`")),
    LIST_ROOMS(get(
                    "/api/rooms",
                    "List the listed rooms that are waiting or playing, newest first",
                    optional("game", "Only the rooms of the game with this id."),
                    PAGE,
                    SIZE)
            .gives(RoomList.class)
            .fails(400, QueryString.OUT_OF_RANGE)
            .fails(404, "`unknown_game`")),
    GET_ROOM(get("/api/rooms/{code}", "Get a room, listed or not, finished or not", code())
            .gives(Listing.class)
            .fails(404, "`not_found`: no room has that code.")),
    GET_QUEUE(get("/api/queue", "Count who waits for a game, by terms").gives(QueueList.class)),
    GET_LEADERBOARD(get("/api/leaderboard/{game}", "Get a game's ratings and high scores", game(), PAGE, SIZE)
            .gives(Leaderboard.class)
            .fails(400, QueryString.OUT_OF_RANGE)
            .fails(404, "`unknown_game`")),
    GET_PLAYER(get(
                    "/api/players/{name}",
                    "Get a player's ratings and finished games, newest first",
                    required("name", "The name of a player who is no guest, or their `profile`."),
                    PAGE,
                    SIZE)
            .gives(Profile.class)
            .fails(400, QueryString.OUT_OF_RANGE)
            .fails(404, "`not_found`: no such player has that name.")),
    EXPORT_REPLAY(get(
                    "/api/replays/{code}.{format}",
                    "Get a finished game in its own file format",
                    code(),
                    required("format", "The format's extension, such as `pgn` for chess."))
            .gives(200, "*/*", "The file, with the format's own media type.")
            .fails(404, "`not_found`: no finished game has that code, or the game has no such format.")),
    GET_REPLAY(get("/api/replays/{code}", "Get a finished game, move by move", code())
            .gives(Replay.class)
            .fails(404, "`not_found`: no finished game has that code.")),
    GET_FRAMES(get("/api/replays/{code}/frames", "Get a finished game, position by position", code(), FROM)
            .gives(ReplayPager.Page.class)
            .fails(400, QueryString.OUT_OF_RANGE)
            .fails(404, "`not_found`: no finished game has that code.")
            .fails(422, "`too_long` or `unplayable`: the server cannot play the game through to there.")),
    LIST_TOURNAMENTS(get(
                    "/api/tournaments",
                    "List the listed tournaments, newest first",
                    optional("status", "Only those that are `open`, `playing` or `over`."),
                    PAGE,
                    SIZE)
            .gives(TournamentList.class)
            .fails(400, "`bad_message`: a number is out of range, or there is no such status.")),
    EXPORT_TOURNAMENT(get(
                    "/api/tournaments/{code}.{format}",
                    "Get a tournament's standings or finished games as a file",
                    tournament(),
                    required("format", "`csv` for the standings, or the game's own format, such as `pgn` for chess."))
            .gives(200, "*/*", "The file, with the format's own media type.")
            .fails(404, "`not_found`: no tournament has that code, or its game has no such format.")),
    GET_TOURNAMENT(get("/api/tournaments/{code}", "Get a tournament, listed or not, finished or not", tournament())
            .gives(Tournament.class)
            .fails(404, "`not_found`: no tournament has that code.")),
    GET_SCHEMA(get("/api/schema", "Get the schema of the WebSocket's messages and of every game")
            .gives(200, Operation.JSON, "A JSON Schema (2020-12).")),
    GET_OPEN_API(
            get("/api/openapi.json", "Get this description").gives(200, Operation.JSON, "An OpenAPI 3.1 document.")),
    CHECK_HEALTH(get("/healthz", "Check that the server runs").gives(200, "text/plain", "`ok`")),
    CHECK_READINESS(get("/readyz", "Check that the server is fit to serve")
            .gives(200, "text/plain", "`ready`")
            .gives(503, "text/plain", "Why it is not.")),
    GET_METRICS(get("/metrics", "Get the metrics")
            .gives(200, "text/plain", "In the text format of Prometheus.")
            .fails(404, "`not_found`: `--metrics-port` has given the metrics a port of their own.")),
    OPEN_WEB_SOCKET(get("/ws", "Open the WebSocket over which games are played")
            .gives(101, null, "The connection is now a WebSocket.")
            .fails(403, "`forbidden_origin`: pages of this origin may not connect.")
            .fails(426, "`upgrade_required`: the request is no WebSocket handshake."));

    private final Operation operation;

    PublicRoute(Operation operation) {
        this.operation = operation;
    }

    @Override
    public Operation operation() {
        return operation;
    }

    private static Parameter game() {
        return required("game", "The game's id, such as `chess`.");
    }

    private static Parameter tournament() {
        return required("code", "The tournament's code.");
    }

    private static Parameter code() {
        return required("code", "The room's code.");
    }
}
