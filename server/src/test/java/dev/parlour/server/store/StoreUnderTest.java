package dev.parlour.server.store;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Game;
import dev.parlour.match.GameCatalog;
import dev.parlour.server.Server;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.PostgresProcess;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A database of either kind, and a server of {@link NotesGame} on it that a test can restart with other rules. */
final class StoreUnderTest implements AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    final ManualTime time = new ManualTime();
    final String url;
    TestServer tables;

    private final Path token;
    private final String flag;
    private Server server;

    StoreUnderTest(boolean postgres, Path folder) {
        url = postgres ? PostgresProcess.shared().newDatabase() : "jdbc:sqlite:" + folder.resolve("parlour.db");
        flag = postgres ? "--db=" + url : "--data=" + folder;
        token = folder.resolve("token");
    }

    void serve(Game<?, ?, ?, ?> game) {
        close();
        server = Server.start(
                new GameCatalog(List.of(game)),
                time,
                flag,
                "--port=0",
                "--bot-delay=0",
                "--no-rate-limits",
                "--admin-token-file=" + token);
        tables = new TestServer(server);
    }

    int port() {
        return server.port();
    }

    /** Connects a player again, and joins their room. */
    WireClient rejoin(WireClient earlier, String room) {
        WireClient wire = tables.sameAs(earlier);
        wire.expect("room", "{'type':'join','room':'%s'}", room);
        return wire;
    }

    static JsonNode write(WireClient wire, String room, String text) {
        JsonNode answer = wire.ask("{'type':'move','room':'%s','move':{'kind':'note','text':'%s'}}", room, text);
        assertHas(answer, "{'type':'update'}");
        return answer;
    }

    JsonNode get(String path) {
        HttpResponse<String> response = tables.get(path);
        assertThat(response.statusCode()).isEqualTo(200);
        return JsonMapper.shared().readTree(response.body());
    }

    /** Gives the answer of an admin route, which is a GET if it has no target. */
    JsonNode admin(String command, String target) {
        try {
            HttpRequest request = HttpRequest.newBuilder(
                            URI.create("http://127.0.0.1:%d/api/admin/%s?target=%s".formatted(port(), command, target)))
                    .header("Authorization", "Bearer " + Files.readString(token).strip())
                    .method(target.isEmpty() ? "GET" : "POST", HttpRequest.BodyPublishers.noBody())
                    .build();
            return JsonMapper.shared()
                    .readTree(HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                            .join()
                            .body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void execute(String statement, Object... values) {
        Jdbi.create(url).useHandle(sql -> sql.execute(statement, values));
    }

    List<String> column(String query, Object... values) {
        return Jdbi.create(url)
                .withHandle(sql -> sql.select(query, values).mapTo(String.class).list());
    }

    long number(String query) {
        return Long.parseLong(column(query).get(0));
    }

    @Override
    public void close() {
        if (tables != null) {
            server.close();
            tables.close();
            tables = null;
        }
    }
}
