package dev.parlour.server.store;

import static dev.parlour.server.wire.MessageAssertions.assertHas;

import dev.parlour.game.Game;
import dev.parlour.match.Catalog;
import dev.parlour.match.Seed;
import dev.parlour.protocol.Payload;
import dev.parlour.server.Server;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import dev.parlour.testing.PostgresProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A database of either kind, and a server on it that a test can restart with other games. */
final class StoreUnderTest implements AutoCloseable {
    /** The first entry of a room, for tests that write a journal with no server. */
    static final JournalEntry.Opened OPENED = new JournalEntry.Opened(
            0,
            0,
            "origin",
            new GameTerms("tally", 1, Payload.of(Map.of()), null, false),
            false,
            null,
            new Seed("ab".repeat(32)));

    final ManualTime time = new ManualTime();
    final String url;
    TestServer clients;

    private final Path folder;
    private final Path token;
    final String flag;
    private final boolean postgres;
    Server server;

    StoreUnderTest(boolean postgres, Path parent) {
        folder = parent.resolve("odd name #1?"); // The name must be escaped in a JDBC URL.
        url = postgres
                ? PostgresProcess.shared().newDatabase()
                : "jdbc:sqlite:" + folder.resolve("parlour.db").toUri();
        this.postgres = postgres;
        flag = postgres ? "--db=" + url : "--data=" + folder;
        token = parent.resolve("token");
    }

    void createSchemaSix() {
        folder.toFile().mkdir();
        Flyway.configure()
                .dataSource(url, null, null)
                .placeholders(Map.of("clustered", postgres ? "" : "WITHOUT ROWID"))
                .target("6")
                .load()
                .migrate();
    }

    /** Starts a server of one game, with the admin routes and no rate limits. */
    void serve(Game<?, ?, ?, ?> game) {
        serve(new Catalog(List.of(game)), "--no-rate-limits", "--admin-token-file=" + token);
    }

    /** Starts a server, after stopping any that is running. */
    void serve(Catalog catalog, String... moreFlags) {
        close();
        Stream<String> flags = Stream.concat(Stream.of(flag, "--port=0", "--bot-delay=0"), Stream.of(moreFlags));
        server = Server.start(catalog, time, flags.toArray(String[]::new));
        clients = new TestServer(server);
    }

    /** Connects a player again, and joins their room. */
    WireClient rejoin(WireClient earlier, String room) {
        WireClient wire = clients.sameAs(earlier);
        wire.expect("room", "{'type':'join','room':'%s'}", room);
        return wire;
    }

    static JsonNode write(WireClient wire, String room, String text) {
        JsonNode answer = wire.ask("{'type':'move','room':'%s','move':{'kind':'note','text':'%s'}}", room, text);
        assertHas(answer, "{'type':'update'}");
        return answer;
    }

    JsonNode get(String path) {
        return clients.json(path);
    }

    /** Gives the answer of an admin route, which is a GET if it has no target. */
    JsonNode admin(String command, String target) {
        try {
            String path = "/api/admin/" + command + "?target=" + target;
            String bearer = "Bearer " + Files.readString(token).strip();
            var response = clients.fetch(target.isEmpty() ? "GET" : "POST", path, "Authorization", bearer);
            return JsonMapper.shared().readTree(response.body());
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
        if (clients != null) {
            server.close();
            clients.close();
            clients = null;
        }
    }
}
