package dev.parlour.server.crash;

import dev.parlour.server.wire.Table;
import dev.parlour.server.wire.Tables;
import dev.parlour.server.wire.Wire;
import java.util.ArrayList;
import java.util.List;

/** Guests of servers that run in processes of their own. */
final class Players implements AutoCloseable {
    private final List<Wire> wires = new ArrayList<>();

    Wire guest(ServerProcess server) {
        return hello(server, "'name':'Anne'");
    }

    /** Starts a game of mini Battleship, with both fleets placed and no shot fired. */
    Table firing(ServerProcess server) {
        Wire host = guest(server);
        Wire other = guest(server);
        String room = Tables.open(host);
        other.expect("room", "{'type':'join','room':'%s'}", room);
        return Table.of(room, host, other).placeFleets();
    }

    /** Brings both players back to their game, on another server. */
    Table resume(Table table, ServerProcess server) {
        List<Wire> seats = new ArrayList<>();
        for (Wire earlier : table.seats()) {
            Wire again = hello(server, "'token':" + earlier.last("welcome").path("token"));
            again.expect("room", "{'type':'join','room':'%s'}", table.room());
            seats.add(again);
        }
        return Table.of(table.room(), seats.get(0), seats.get(1));
    }

    private Wire hello(ServerProcess server, String identity) {
        Wire wire = new Wire(server.port());
        wires.add(wire);
        wire.expect("welcome", "{'type':'hello','protocol':1,%s}", identity);
        return wire;
    }

    @Override
    public void close() {
        wires.forEach(Wire::close);
    }
}
