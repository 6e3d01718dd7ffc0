package dev.parlour.cli.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.room.RoomTracker;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ForfeitWarningsTest {
    private long now;
    private final RoomTracker tracker = new RoomTracker(() -> now);
    private final ForfeitWarnings countdown = new ForfeitWarnings();

    private static Room room(boolean bobIsThere, List<Long> forfeitIn) {
        return new Room(
                "K7QM2XPD",
                "chess",
                Payload.parse("{}"),
                null,
                false,
                RoomStatus.PLAYING,
                0,
                List.of(
                        new Occupant("Anne", true, false, true, null, null, null),
                        new Occupant("Bob", true, false, bobIsThere, null, null, null)),
                0,
                new Offers(List.of(), List.of()),
                "",
                null,
                null,
                forfeitIn,
                null,
                null,
                null,
                null,
                null);
    }

    private List<String> warningsOver(int seconds, Room room) {
        tracker.accept(room);
        List<String> warnings = new ArrayList<>();
        for (int second = 0; second < seconds; second++, now += 1000) {
            warnings.addAll(countdown.due(tracker, null));
        }
        return warnings;
    }

    @Test
    void anIdlePlayerIsWarnedFourTimesNearTheEnd() {
        assertThat(warningsOver(610, room(true, Arrays.asList(600_000L, null))))
                .containsExactly(
                        "Move within 2:00, or you lose.",
                        "Move within 1:00, or you lose.",
                        "Move within 0:30, or you lose.",
                        "Move within 0:10, or you lose.");
    }

    @Test
    void anAbsenceIsToldAtOnceAndNoLongerWhenItEnds() {
        assertThat(warningsOver(5, room(false, Arrays.asList(null, 300_000L))))
                .containsExactly("Bob has 5:00 to come back, or forfeits.");

        assertThat(warningsOver(300, room(true, null))).isEmpty();
    }
}
