package dev.parlour.server.room;

import dev.parlour.match.Events;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The game's events that some receivers have not been sent, because the others' update waits for the next tick. */
final class UnsentEvents {
    private final List<Record> events = new ArrayList<>(0);
    private final Map<Integer, Integer> sentToSeat = new HashMap<>(0);

    /** Takes over the events of the command so far. */
    void collect(RoomEffects out) {
        events.addAll(out.events);
        out.events.clear();
    }

    /** Gives those that a seat, or with null the watchers, may know and have not had. */
    List<Payload> takeFor(@Nullable Integer seat) {
        if (events.isEmpty()) {
            return List.of();
        }
        Integer sent = seat == null ? null : sentToSeat.put(seat, events.size());
        return Events.visibleTo(seat, events.subList(sent == null ? 0 : sent, events.size()));
    }

    void clear() {
        events.clear();
        sentToSeat.clear();
    }
}
