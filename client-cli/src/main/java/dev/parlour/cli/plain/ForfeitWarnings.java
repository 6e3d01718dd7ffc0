package dev.parlour.cli.plain;

import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.text.ForfeitText;
import dev.parlour.protocol.GameInfo.AfterForfeit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Warns of a forfeit in a few lines: when a player goes away, and as the time to come back or to move runs out. */
final class ForfeitWarnings {
    private static final List<Long> WARNING_MILLIS = List.of(10_000L, 30_000L, 60_000L, 120_000L);

    /** How urgent a seat's case is. A warning is given whenever this changes. */
    private record Urgency(boolean away, long warningsPassed) {}

    private static final Urgency NONE = new Urgency(false, 0);

    private final Map<Integer, Urgency> told = new HashMap<>();

    /** Returns the warnings that have fallen due since the last call. */
    List<String> due(RoomTracker tracker, @Nullable AfterForfeit after) {
        List<String> warnings = new ArrayList<>();
        for (int seat : tracker.seats().toArray()) {
            Long left = tracker.forfeitIn(seat);
            Urgency now = left == null
                    ? NONE
                    : new Urgency(
                            tracker.isAway(seat),
                            WARNING_MILLIS.stream().filter(mark -> left <= mark).count());
            if (!now.equals(told.put(seat, now)) && !now.equals(NONE) && left != null && left > 0) {
                warnings.add(ForfeitText.countdown(tracker.room(), after, seat, left, tracker.isAbortable()));
            }
        }
        return warnings;
    }
}
