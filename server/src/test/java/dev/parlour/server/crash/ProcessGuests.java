package dev.parlour.server.crash;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.TwoPlayerRoom;
import dev.parlour.server.wire.WireClient;
import java.util.ArrayList;
import java.util.List;

/** Guests of servers that run in processes of their own. */
final class ProcessGuests implements AutoCloseable {
    private final List<WireClient> clients = new ArrayList<>();

    WireClient guest(ServerProcess server) {
        return hello(server, "'name':'Anne'");
    }

    /** Starts a game of mini Battleship, with both fleets placed and no shot fired. */
    TwoPlayerRoom firing(ServerProcess server) {
        WireClient host = guest(server);
        WireClient other = guest(server);
        String room = TestServer.open(host);
        other.expect("room", "{'type':'join','room':'%s'}", room);
        return TwoPlayerRoom.of(room, host, other).placeFleets();
    }

    /** Brings both players back to their game, on another server. */
    TwoPlayerRoom resume(TwoPlayerRoom game, ServerProcess server) {
        List<WireClient> seats = new ArrayList<>();
        for (WireClient earlier : game.seats()) {
            WireClient again =
                    hello(server, "'token':" + earlier.last("welcome").path("token"));
            again.expect("room", "{'type':'join','room':'%s'}", game.code());
            seats.add(again);
        }
        return TwoPlayerRoom.of(game.code(), seats.get(0), seats.get(1));
    }

    private WireClient hello(ServerProcess server, String identity) {
        WireClient client = new WireClient(server.port());
        clients.add(client);
        client.expect("welcome", "{'type':'hello','protocol':1,%s}", identity);
        return client;
    }

    @Override
    public void close() {
        clients.forEach(WireClient::close);
    }
}
