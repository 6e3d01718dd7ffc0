package dev.parlour.server.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Audit;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Replay;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.awaitility.Awaitility;
import tools.jackson.databind.JsonNode;

/** What a test does with a running server, whether that is in the test's process or in its own. */
public abstract class ServerUnderTest implements AutoCloseable {
    /** The fields of a {@code create} or a {@code queue} that ask for Battleship on the smallest board. */
    public static final String MINI = "'game':'battleship','options':{'board':'mini'}";

    public abstract int port();

    @Override
    public abstract void close();

    /** Opens a connection that has not said hello. */
    public WireClient connect() {
        return new WireClient(port());
    }

    /** Connects a new guest. */
    public WireClient guest(String name) {
        return hello("'name':'" + name + "'");
    }

    /** Connects as the player who has a token. */
    public WireClient withToken(String token) {
        return hello("'token':'" + token + "'");
    }

    /** Opens another connection with the token that an earlier one was given. */
    public WireClient sameAs(WireClient earlier) {
        return withToken(earlier.token());
    }

    /** Seats Anne and Ben in a room that Anne creates with these fields. */
    public TwoPlayerRoom start(String fields) {
        return TwoPlayerRoom.create(guest("Anne"), guest("Ben"), fields);
    }

    /** Has the queue pair Anne and Ben, who both ask with these fields. */
    public TwoPlayerRoom queue(String fields) {
        List<WireClient> pair = List.of(guest("Anne"), guest("Ben"));
        pair.forEach(client -> client.expect("queued", "{'type':'queue',%s}", fields));
        return TwoPlayerRoom.of(TestServer.code(pair.get(0).last("room")), pair.get(0), pair.get(1));
    }

    /** Starts mini Battleship between Anne and Ben, with no ship placed. */
    public TwoPlayerRoom placing() {
        return start(MINI);
    }

    /** Starts mini Battleship between Anne and Ben, with both fleets placed and no shot fired. */
    public TwoPlayerRoom firing() {
        return placing().placeFleets();
    }

    /** Brings both players of a game back on new connections, as after a restart. */
    public TwoPlayerRoom resume(TwoPlayerRoom game) {
        List<WireClient> seats = game.seats().stream().map(this::sameAs).toList();
        seats.forEach(client -> client.join(game.code()));
        return TwoPlayerRoom.of(game.code(), seats.get(0), seats.get(1));
    }

    /** Connects a new guest who watches a game. */
    public WireClient watcher(String name, TwoPlayerRoom game) {
        return guest(name).watch(game.code());
    }

    public HttpResponse<String> get(String path) {
        return send(HttpResponse.BodyHandlers.ofString(), "GET", path);
    }

    /** Fetches a route that must succeed, and parses its body. */
    public JsonNode json(String path) {
        HttpResponse<String> response = get(path);
        assertThat(response.statusCode())
                .as("%s gave %s", path, response.body())
                .isEqualTo(200);
        return WireClient.STRICT.readTree(response.body());
    }

    /** Sends an HTTP request with no body. The headers are names and values in turn. */
    public HttpResponse<byte[]> fetch(String method, String path, String... headers) {
        return send(HttpResponse.BodyHandlers.ofByteArray(), method, path, headers);
    }

    /** Calls a route under {@code /api/admin/} that must succeed, and returns its body. */
    public byte[] admin(String method, String route, Path tokenFile) throws IOException {
        String token = Files.readString(tokenFile).strip();
        var response = fetch(method, "/api/admin/" + route, "Authorization", "Bearer " + token);
        assertThat(response.statusCode()).as(new String(response.body(), UTF_8)).isEqualTo(200);
        return response.body();
    }

    /** Fetches a finished game's replay, and asserts that it follows the rules. */
    public Replay verifiedReplay(String code, Catalog catalog) {
        Replay replay = Codec.read(json("/api/replays/" + code).toString(), Replay.class);
        Audit.verify(replay, catalog);
        return replay;
    }

    public boolean isReady() {
        return get("/readyz").statusCode() == 200;
    }

    public void awaitReady() {
        Awaitility.await().atMost(Duration.ofMinutes(3)).until(this::isReady);
    }

    private WireClient hello(String identity) {
        WireClient client = connect();
        client.expect("welcome", "{'type':'hello','protocol':1,%s}", identity);
        return client;
    }

    private <T> HttpResponse<T> send(HttpResponse.BodyHandler<T> body, String method, String path, String... headers) {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port() + path))
                .method(method, HttpRequest.BodyPublishers.noBody());
        return WireClient.HTTP
                .sendAsync((headers.length == 0 ? request : request.headers(headers)).build(), body)
                .orTimeout(2, TimeUnit.MINUTES)
                .join();
    }
}
