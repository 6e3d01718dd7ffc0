package dev.parlour.server.crash;

import dev.parlour.server.wire.BattleshipRoom;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.util.ArrayList;
import java.util.List;

/** Guests of servers that run in processes of their own. */
final class ProcessGuests implements AutoCloseable {
    private final List<WireClient> wires = new ArrayList<>();

    WireClient guest(ServerProcess server) {
        return hello(server, "'name':'Anne'");
    }

    /** Starts a game of mini Battleship, with both fleets placed and no shot fired. */
    BattleshipRoom firing(ServerProcess server) {
        WireClient host = guest(server);
        WireClient other = guest(server);
        String room = TestServer.open(host);
        other.expect("room", "{'type':'join','room':'%s'}", room);
        return BattleshipRoom.of(room, host, other).placeFleets();
    }

    /** Brings both players back to their game, on another server. */
    BattleshipRoom resume(BattleshipRoom table, ServerProcess server) {
        List<WireClient> seats = new ArrayList<>();
        for (WireClient earlier : table.seats()) {
            WireClient again =
                    hello(server, "'token':" + earlier.last("welcome").path("token"));
            again.expect("room", "{'type':'join','room':'%s'}", table.room());
            seats.add(again);
        }
        return BattleshipRoom.of(table.room(), seats.get(0), seats.get(1));
    }

    private WireClient hello(ServerProcess server, String identity) {
        WireClient wire = new WireClient(server.port());
        wires.add(wire);
        wire.expect("welcome", "{'type':'hello','protocol':1,%s}", identity);
        return wire;
    }

    @Override
    public void close() {
        wires.forEach(WireClient::close);
    }
}
