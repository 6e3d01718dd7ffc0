package dev.parlour.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Payload;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.time.Uptime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class QueueRequestTest {
    private final ManualTime real = new ManualTime();

    @Test
    void theQueueLearnsHowLongAgoAGameEndedThoughItsClockIsFarBehindTheRooms() {
        Uptime roomClock = clockAt(90_000);
        Uptime queueClock = clockAt(20_000);
        RemoteRoomSpec seats = new RemoteRoomSpec(
                "key",
                new GameTerms("tally", 1, Payload.of(Map.of()), null, false),
                false,
                "ROOM",
                List.of(),
                null,
                null,
                null,
                null,
                null);
        long end = roomClock.millis();
        real.advance(Duration.ofSeconds(3));

        QueueRequest.Rematch rematch = QueueRequest.Rematch.of(seats, end, roomClock);
        real.advance(Duration.ofSeconds(1));

        assertThat(queueClock.millis() - rematch.endedOn(queueClock)).isEqualTo(4_000);
    }

    private Uptime clockAt(long reading) {
        Uptime clock = new Uptime(real);
        clock.stopAt(reading);
        clock.run();
        return clock;
    }
}
