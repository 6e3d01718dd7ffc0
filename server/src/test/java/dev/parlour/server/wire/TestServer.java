package dev.parlour.server.wire;

import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.server.time.TimeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A server in the test's own process. Closing it closes its clients too. */
public final class TestServer extends ServerUnderTest {

    /** While this lists the nodes of a cluster, tests use those instead of starting a default server. */
    static List<Server> sharedCluster = List.of();

    private final List<WireClient> clients = new ArrayList<>();
    private final List<Server> servers;
    private final boolean owned;

    /** Starts a server that keeps nothing, with any further options of {@code serve}. */
    public TestServer(String... options) {
        owned = sharedCluster.isEmpty();
        servers = owned
                ? List.of(Server.start(
                        Stream.concat(Stream.of("--memory", "--port", "0", "--bot-delay", "0"), Stream.of(options))
                                .toArray(String[]::new)))
                : sharedCluster;
    }

    /** Starts a server with the test's own games, clock and flags, on a free port. */
    public TestServer(Catalog catalog, TimeSource time, String... flags) {
        this(Server.start(
                catalog,
                time,
                Stream.concat(Stream.of("--port=0"), Stream.of(flags)).toArray(String[]::new)));
    }

    /** Starts a server with the installed games, and the test's own clock and flags. */
    public TestServer(TimeSource time, String... flags) {
        this(Catalog.installed(), time, flags);
    }

    /** Wraps running servers, which it will close: one, or the nodes of a cluster, which get connections in turn. */
    public TestServer(Server server, Server... others) {
        servers = Stream.concat(Stream.of(server), Stream.of(others)).toList();
        owned = true;
    }

    /** Has a player open a room, and gives its code. */
    public static String open(WireClient host) {
        return host.create(MINI);
    }

    /** Gives the code of the room that a message is about. */
    public static String code(JsonNode message) {
        return message.path("room").stringValue();
    }

    /** Gives the server itself, or the first node of a cluster. */
    public Server instance() {
        return servers.get(0);
    }

    @Override
    public int port() {
        return instance().port();
    }

    @Override
    public WireClient connect() {
        WireClient client =
                new WireClient(servers.get(clients.size() % servers.size()).port());
        clients.add(client);
        return client;
    }

    @Override
    public void close() {
        clients.forEach(WireClient::close);
        if (owned) {
            servers.forEach(Server::close);
        }
    }
}
