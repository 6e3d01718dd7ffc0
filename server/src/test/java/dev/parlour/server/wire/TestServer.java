package dev.parlour.server.wire;

import dev.parlour.server.Server;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A server of a test's own, with people to connect to it and games of mini Battleship to seat them at. */
public final class TestServer implements AutoCloseable {
    /** The fields of a {@code create} or a {@code queue} that ask for Battleship on the smallest board. */
    public static final String MINI = "'game':'battleship','options':{'board':'mini'}";

    /** While this holds a cluster's nodes, tests that would start a server of their own play on those. */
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

    /** Takes charge of running servers: one, or the nodes of a cluster, which get connections in turn. */
    public TestServer(Server server, Server... others) {
        servers = Stream.concat(Stream.of(server), Stream.of(others)).toList();
        owned = true;
    }

    /** Opens a connection that has not said hello. */
    public WireClient connect() {
        WireClient client =
                new WireClient(servers.get(clients.size() % servers.size()).port());
        clients.add(client);
        return client;
    }

    /** Connects a new guest. */
    public WireClient guest(String name) {
        WireClient client = connect();
        client.expect("welcome", "{'type':'hello','protocol':1,'name':'%s'}", name);
        return client;
    }

    /** Opens another connection with the token that an earlier one was given. */
    public WireClient sameAs(WireClient earlier) {
        WireClient client = connect();
        JsonNode token = earlier.last("welcome").path("token");
        client.expect("welcome", "{'type':'hello','protocol':1,'token':%s}", token);
        return client;
    }

    /** Has a player open a room, and gives its code. */
    public static String open(WireClient host) {
        return code(host.expect("room", "{'type':'create',%s}", MINI));
    }

    /** Gives the code of the room that a message is about. */
    public static String code(JsonNode message) {
        return message.path("room").stringValue();
    }

    /** Seats Anne and Ben in a private room, with no ship placed. */
    public TwoPlayerRoom placing() {
        WireClient anne = guest("Anne");
        WireClient ben = guest("Ben");
        String room = open(anne);
        ben.expect("room", "{'type':'join','room':'%s'}", room);
        return TwoPlayerRoom.of(room, anne, ben);
    }

    /** Seats Anne and Ben, with both fleets placed and no shot fired. */
    public TwoPlayerRoom firing() {
        return placing().placeFleets();
    }

    /** Brings a new guest to watch a game. */
    public WireClient watcher(String name, TwoPlayerRoom game) {
        WireClient client = guest(name);
        client.expect("room", "{'type':'watch','room':'%s'}", game.code());
        client.last("update");
        return client;
    }

    /** Fetches a path over HTTP. */
    public HttpResponse<String> get(String path) {
        URI uri = URI.create("http://127.0.0.1:" + servers.get(0).port() + path);
        return WireClient.HTTP
                .sendAsync(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    @Override
    public void close() {
        clients.forEach(WireClient::close);
        if (owned) {
            servers.forEach(Server::close);
        }
    }
}
