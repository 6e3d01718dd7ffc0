package dev.parlour.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Description;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Leaderboard;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Profile;
import dev.parlour.protocol.QueueList;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.RoomList;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.TournamentList;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A server's HTTP routes. Each method waits for its answer, and throws a {@link ClientException} if the server refuses
 * or cannot be reached. Pages count from 1.
 */
public final class ParlourApi {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final int OK = 200;
    private static final int NOT_FOUND = 404;

    record Games(List<GameInfo> games) {}

    /**
     * One position of a finished game, with nothing hidden, and the events that led to it.
     *
     * @param tick in a real-time match, the count of ticks so far
     * @param ticksPerSecond in a real-time match, the rate at which the next tick came
     */
    public record Frame(
            Payload view,
            List<Payload> events,
            List<Integer> toMove,
            @Nullable Long tick,
            @Nullable Integer ticksPerSecond) {
        /** Makes a frame of a game that is not a real-time match. */
        public Frame(Payload view, List<Payload> events, List<Integer> toMove) {
            this(view, events, toMove, null, null);
        }
    }

    record Frames(int total, List<Frame> frames) {}

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();
    private final ServerAddress server;

    /** Asks this server. */
    public ParlourApi(ServerAddress server) {
        this.server = server;
    }

    /** Returns the games on offer, with their rules. */
    public List<GameInfo> games() throws InterruptedException {
        return read("{\"games\":" + get("games") + "}", Games.class).games();
    }

    /** Returns what a game says of a set of options, each written as a person would type it. */
    public Description describe(String game, Map<String, String> options) throws InterruptedException {
        String query = options.entrySet().stream()
                .map(option -> escape(option.getKey()) + "=" + escape(option.getValue()))
                .collect(Collectors.joining("&"));
        return read(get("games/" + escape(game) + "?" + query), Description.class);
    }

    /** Returns the listed rooms of one game, or of all. */
    public RoomList rooms(@Nullable String game, int page, int size) throws InterruptedException {
        return read(get("rooms" + paging(page, size) + (game == null ? "" : "&game=" + escape(game))), RoomList.class);
    }

    /** Returns the terms on which people wait for a quick match, in every game. */
    public QueueList queue() throws InterruptedException {
        return read(get("queue"), QueueList.class);
    }

    /** Returns the rooms with these codes, finished or not, leaving out those that are gone. */
    public List<Listing> listings(List<String> codes) throws InterruptedException {
        List<Listing> found = new ArrayList<>();
        for (String code : codes) {
            HttpResponse<String> response = send(request("rooms/" + escape(HeldRooms.canonical(code))));
            if (response.statusCode() != NOT_FOUND) {
                found.add(read(body(response), Listing.class));
            }
        }
        return found;
    }

    /** Returns a game's ratings and high scores. */
    public Leaderboard leaderboard(String game, int page, int size) throws InterruptedException {
        return read(get("leaderboard/" + escape(game) + paging(page, size)), Leaderboard.class);
    }

    /** Returns a registered player's ratings and finished games. */
    public Profile player(String name, int page, int size) throws InterruptedException {
        return read(get("players/" + escape(name) + paging(page, size)), Profile.class);
    }

    /** Returns a finished game. */
    public Replay replay(String code) throws InterruptedException {
        return read(get("replays/" + escape(HeldRooms.canonical(code))), Replay.class);
    }

    /** Returns every position of a finished game, as the server's rules play it through. */
    public List<Frame> frames(String code) throws InterruptedException {
        List<Frame> frames = new ArrayList<>();
        Frames page;
        do {
            page = read(
                    get("replays/" + escape(HeldRooms.canonical(code)) + "/frames?from=" + frames.size()),
                    Frames.class);
        } while (frames.addAll(page.frames()) && frames.size() < page.total());
        return frames;
    }

    /** Returns the listed tournaments that have one status, or all. */
    public TournamentList tournaments(Tournament.@Nullable Status status, int page, int size)
            throws InterruptedException {
        String filter = status == null ? "" : "&status=" + Codec.word(status);
        return read(get("tournaments" + paging(page, size) + filter), TournamentList.class);
    }

    /** Returns a tournament as it stands, listed or not. */
    public Tournament tournament(String code) throws InterruptedException {
        return read(get("tournaments/" + escape(HeldRooms.canonical(code))), Tournament.class);
    }

    /**
     * Returns a tournament as a file's text.
     *
     * @param extension {@code csv} for the standings, or the game's own format for the finished games, such as {@code pgn}
     */
    public String tournamentFile(String code, String extension) throws InterruptedException {
        return get("tournaments/" + escape(HeldRooms.canonical(code) + "." + extension));
    }

    private String get(String route) throws InterruptedException {
        return body(send(request(route)));
    }

    private String body(HttpResponse<String> response) {
        if (response.statusCode() != OK) {
            throw refusal(response.statusCode(), response.body());
        }
        return response.body();
    }

    HttpRequest.Builder request(String route) {
        return HttpRequest.newBuilder(URI.create(server.site() + "/api/" + route))
                .timeout(TIMEOUT);
    }

    <T> T ask(HttpRequest.Builder request, Class<T> answer) throws InterruptedException {
        return read(body(send(request)), answer);
    }

    byte[] download(HttpRequest.Builder request) throws InterruptedException {
        HttpResponse<byte[]> response = send(request, HttpResponse.BodyHandlers.ofByteArray());
        if (response.statusCode() != OK) {
            throw refusal(response.statusCode(), new String(response.body(), UTF_8));
        }
        return response.body();
    }

    private HttpResponse<String> send(HttpRequest.Builder request) throws InterruptedException {
        return send(request, HttpResponse.BodyHandlers.ofString(UTF_8));
    }

    private <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body)
            throws InterruptedException {
        try {
            return http.send(request.build(), body);
        } catch (IOException e) {
            throw new ClientException("Cannot reach a server at " + server + ": " + WebSocketLink.explain(e) + ".");
        }
    }

    private ClientException refusal(int status, String body) {
        try {
            return new ClientException(Codec.read(body, Failure.class));
        } catch (BadJsonException e) {
            return new ClientException("The server at " + server + " answered with HTTP " + status + ".");
        }
    }

    private <T> T read(String body, Class<T> type) {
        try {
            return Codec.read(body, type);
        } catch (BadJsonException e) {
            throw new ClientException(
                    "The server at " + server + " does not answer as Parlour does. " + e.getMessage());
        }
    }

    private static String paging(int page, int size) {
        return "?page=" + page + "&size=" + size;
    }

    static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
