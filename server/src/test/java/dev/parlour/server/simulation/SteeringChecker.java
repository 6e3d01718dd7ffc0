package dev.parlour.server.simulation;

import dev.parlour.protocol.Player;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that no match ticks while its players cannot steer, from who has been given a seat and who has left it. */
final class SteeringChecker {
    private final EventLog eventLog;

    /** By room, the connections that hold a seat and the ids of their players. */
    private final Map<String, Map<SimulatedConnection, String>> seated = new HashMap<>();

    /** By room, who has not been back since a crash. */
    private final Map<String, Set<String>> awaited = new HashMap<>();

    SteeringChecker(EventLog eventLog) {
        this.eventLog = eventLog;
    }

    void seated(String room, SimulatedConnection connection, Player player) {
        seatedIn(room).put(connection, player.id());
        awaited.getOrDefault(room, new HashSet<>()).remove(player.id());
    }

    void left(String room, SimulatedConnection connection) {
        seatedIn(room).remove(connection);
    }

    void crashed(Map<String, ReferenceRoom> rooms) {
        seated.clear();
        rooms.forEach((code, room) -> awaited.put(code, new HashSet<>(room.steerers())));
    }

    /** A commit has added ticks to a room, in which these people could have steered before it. */
    void ticked(String room, List<String> steerers) {
        if (steerers.isEmpty()) {
            return;
        }
        eventLog.require(
                steerers.stream().anyMatch(seatedIn(room)::containsValue),
                "no tick runs with none of its players there");
        if (awaited.containsKey(room)) {
            eventLog.require(
                    steerers.stream().noneMatch(awaited.get(room)::contains),
                    "no tick runs before its players are back");
        }
    }

    private Map<SimulatedConnection, String> seatedIn(String room) {
        return seated.computeIfAbsent(room, absent -> new HashMap<>());
    }
}
