package dev.parlour.cli.plain;

import static org.assertj.core.api.Assertions.assertThat;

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
    private final ForfeitWarnings countdown = new ForfeitWarnings(() -> now);

    private static Room room(boolean bobIsThere) {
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
                null);
    }

    private List<String> warningsOver(int seconds, Room room) {
        List<String> warnings = new ArrayList<>();
        for (int second = 0; second < seconds; second++, now += 1000) {
            warnings.addAll(countdown.due(room, false));
        }
        return warnings;
    }

    @Test
    void anIdlePlayerIsWarnedFourTimesNearTheEnd() {
        countdown.set(Arrays.asList(600_000L, null));

        assertThat(warningsOver(610, room(true)))
                .containsExactly(
                        "Move within 2:00, or you lose.",
                        "Move within 1:00, or you lose.",
                        "Move within 0:30, or you lose.",
                        "Move within 0:10, or you lose.");
    }

    @Test
    void anAbsenceIsToldAtOnceAndNoLongerWhenItEnds() {
        countdown.set(Arrays.asList(null, 300_000L));
        assertThat(warningsOver(5, room(false))).containsExactly("Bob has 5:00 to come back, or forfeits.");

        countdown.set(null);
        assertThat(warningsOver(300, room(true))).isEmpty();
    }
}
