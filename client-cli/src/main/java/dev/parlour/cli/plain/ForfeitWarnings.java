package dev.parlour.cli.plain;

import dev.parlour.cli.text.TimeText;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Warns of a forfeit in a few lines: when a player goes away, and as the time to come back or to move runs out. */
public final class ForfeitWarnings {
    private static final List<Long> WARNING_MILLIS = List.of(10_000L, 30_000L, 60_000L, 120_000L);

    /** How urgent a seat's case is. A warning is given whenever this changes. */
    private record Urgency(boolean away, long warningsPassed) {}

    private static final Urgency NONE = new Urgency(false, 0);

    private final LongSupplier millis;
    private final Map<Integer, Long> deadlines = new HashMap<>();
    private final Map<Integer, Urgency> told = new HashMap<>();

    public ForfeitWarnings(LongSupplier millis) {
        this.millis = millis;
    }

    /** Takes the {@code forfeitIn} of the newest {@code room} or {@code update}. */
    public void set(@Nullable List<@Nullable Long> forfeitIn) {
        deadlines.clear();
        for (int seat = 0; forfeitIn != null && seat < forfeitIn.size(); seat++) {
            Long left = forfeitIn.get(seat);
            if (left != null) {
                deadlines.put(seat, millis.getAsLong() + left);
            }
        }
        told.keySet().retainAll(deadlines.keySet());
    }

    /** Gives the warnings that have fallen due since the last call. */
    public List<String> due(Room room, boolean abortable) {
        List<String> warnings = new ArrayList<>();
        deadlines.forEach((seat, deadline) -> {
            long left = deadline - millis.getAsLong();
            Occupant player = room.players().get(seat);
            Urgency now = new Urgency(
                    player != null && !player.connected(),
                    WARNING_MILLIS.stream().filter(mark -> left <= mark).count());
            if (!now.equals(told.put(seat, now)) && !now.equals(NONE) && left > 0) {
                warnings.add(TimeText.countdown(room, seat, left, abortable));
            }
        });
        return warnings;
    }
}
